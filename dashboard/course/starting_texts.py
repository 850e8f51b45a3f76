"""What a worksheet can start from: a ready one, or one of the course's lessons."""

import re
from functools import cache
from pathlib import Path

from dashboard.catalog import course, lesson_file
from dashboard.course.worksheets import scenes, sheet_links, worksheet_form
from dashboard.errors import RefusedError
from dashboard.lesson_format.answer_key import name_of
from dashboard.lesson_format.blocks import Front
from dashboard.lesson_format.source import read_block, split_source

READY = Path(__file__).with_name("ready_worksheets")
BLANK = "blank"
COURSE_FIELDS = re.compile(
    r"^(order|part|menu|summary|picture|picture_kind|defines): .*\n", re.MULTILINE
)


@cache
def starting_points() -> dict[str, str]:
    """The title of each ready worksheet and lesson, by its name."""
    found = {
        file.stem: read_block(Front, split_source(file.read_text("utf-8")).front).title
        for file in sorted(READY.glob("*.md"))
    }
    lessons = (lesson for lesson in course().values() if lesson.front.scene in scenes())
    found[BLANK] = "A blank worksheet"
    return found | {lesson.path[1:]: f"Lesson: {lesson.front.title}" for lesson in lessons}


def starting_text(name: str) -> str:
    if name not in starting_points():
        raise RefusedError("There is no such lesson. Reload the page.")
    file = lesson_file(name) if f"/{name}" in course() else READY / f"{name}.md"
    head, rule, body = file.read_text(encoding="utf-8").partition("\n---\n")
    return COURSE_FIELDS.sub("", head + "\n") + rule[1:] + body


@cache
def ready_links() -> dict[str, str]:
    """The teacher's link to each ready worksheet, by the name under which its answers come."""
    texts = [starting_text(file.stem) for file in READY.glob("*.md")]
    lessons = ((worksheet_form(text).lesson, text) for text in texts)
    return {name_of(lesson): sheet_links(text).teacher for lesson, text in lessons if lesson}
