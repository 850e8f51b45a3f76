"""Changes that /write's buttons make to a worksheet's text."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from pydantic import ValidationError

from dashboard.catalog import course, lesson_file
from dashboard.course.facts import trains_dense, untrained_facts
from dashboard.course.goals import typed_goal
from dashboard.course.judging import typed_number
from dashboard.course.worksheets import scenes
from dashboard.errors import RefusedError
from dashboard.formats import shorten
from dashboard.lesson_format import blocks
from dashboard.lesson_format.source import FRONT_MATTER, fence, split_source
from dashboard.settings.kinds import UnusableError
from dashboard.settings.presets import preset_query
from dashboard.settings.setting import Values

TEMPLATES = Path(__file__).with_name("worksheets")
COURSE_FIELDS = re.compile(
    r"^(order|part|menu|summary|picture|picture_kind|defines): .*\n", re.MULTILINE
)
PRACTICE = re.compile(r"^practice:.*\n", re.MULTILINE)

Fields = Mapping[str, str]


def starting_points() -> dict[str, str]:
    """The title of each ready worksheet and lesson, by its name."""
    found = {}
    for file in sorted(TEMPLATES.glob("*.md")):
        front = split_source(file.read_text(encoding="utf-8")).front.text
        found[f"worksheets/{file.stem}"] = (
            front.partition("\n")[0].removeprefix("title: ").strip('"')
        )
    lessons = (lesson for lesson in course().values() if lesson.front.scene in scenes())
    return found | {lesson.path[1:]: f"Lesson: {lesson.front.title}" for lesson in lessons}


def starting_text(name: str) -> str:
    if name not in starting_points():
        raise RefusedError("There is no such lesson. Reload the page.")
    file = lesson_file(name) if f"/{name}" in course() else TEMPLATES.parent / f"{name}.md"
    head, rule, body = file.read_text(encoding="utf-8").partition("\n---\n")
    return COURSE_FIELDS.sub("", head + "\n") + rule[1:] + body


def with_practice(text: str, is_practice: bool) -> str:
    found, line = FRONT_MATTER.match(text), "practice: true\n" if is_practice else ""
    if not found:
        return f"---\n{line}---\n\n{text}" if line else text
    return text[: found.start(1)] + PRACTICE.sub("", found[1]) + line + text[found.end(1) :]


def with_addition(text: str, addition: str, line: int) -> str:
    """After the paragraph or block that has this line, from 0. From the top, it goes at the end."""
    source, lines = split_source(text), text.rstrip("\n").split("\n")
    spans = [source.span(node) for node in source.nodes]
    at = next((end for first, end in reversed(spans) if first <= line), len(lines))
    return "\n".join([*lines[:at], "", addition, *lines[at:]]) + "\n"


def _needed(fields: Fields, name: str, what: str) -> str:
    if not fields[name].strip():
        raise RefusedError(f"Type {what} first.")
    return fields[name].strip()


def _number(text: str, unit: str = "") -> float:
    try:
        return typed_number(text, unit)
    except UnusableError as error:
        raise RefusedError(f"“{shorten(text)}” {error}.") from None


def _asked(fields: Fields) -> dict[str, object]:
    return {
        "ask": _needed(fields, "ask", "the question"),
        "points": _number(fields["points"] or "1"),
    }


def _choice(fields: Fields, _: Values) -> blocks.Block:
    right = _needed(fields, "right", "the right answer")
    wrong = [line.strip() for line in _needed(fields, "wrong", "a wrong answer").split("\n")]
    # In alphabetical order, so that the right one's place says nothing.
    options = sorted({right, *filter(None, wrong)}, key=str.casefold)
    answers = [
        {"say": option, "right": option == right, "why": fields["why"] if option == right else ""}
        for option in options
    ]
    return blocks.Question.model_validate(_asked(fields) | {"answers": answers})


def _typed(fields: Fields, _: Values) -> blocks.Block:
    unit = fields["unit"].strip()
    answer = _number(_needed(fields, "answer", "the answer"), unit)
    within = abs(_number(fields["within"] or "0", unit))
    rest = {"answer": answer, "within": within, "unit": unit, "why": fields["why"]}
    return blocks.Number.model_validate(_asked(fields) | rest)


def _written(fields: Fields, _: Values) -> blocks.Block:
    return blocks.Written.model_validate(_asked(fields) | {"key": fields["key"]})


def _experiment(fields: Fields, on_show: Values) -> blocks.Block:
    name = _needed(fields, "name", "the button's words")
    return blocks.Try(name=name, set=preset_query(on_show), shows=fields["shows"])


def _challenge(fields: Fields, on_show: Values) -> blocks.Block:
    measure, goal = _needed(fields, "measure", "a measure"), _needed(fields, "goal", "the goal")
    goal = typed_goal(measure, fields["sign"], goal, untrained_facts(on_show).get(measure))
    lesson = on_show.form.lesson
    free = lesson.front.controls if lesson and trains_dense(on_show) else on_show.form.deciding_keys
    change = [key for key in free if key not in {"data", "problem", "noise", "points"}]
    rest = {
        "set": preset_query(on_show, without=("epoch", "changes")),
        "change": change,
        "hint": fields["hint"],
    }
    return blocks.Challenge.model_validate(_asked(fields) | rest | {"goal": {measure: goal}})


BUILDERS: dict[str, Callable[[Fields, Values], blocks.Block]] = {
    "experiment": _experiment,
    "challenge": _challenge,
    "choice": _choice,
    "number": _typed,
    "written": _written,
}


def addition(kind: str, fields: Fields, on_show: Values) -> str:
    """The Markdown for what was typed into one of /write's dialogs."""
    if kind == "text":
        heading = f"## {fields['heading'].strip()}\n\n" if fields["heading"].strip() else ""
        return heading + _needed(fields, "text", "some text")
    if kind == "formula":
        return f"$$\n{_needed(fields, 'formula', 'a formula').strip('$')}\n$$"
    try:
        return fence(BUILDERS[kind](fields, on_show))
    except ValidationError as error:
        first = error.errors()[0]
        raise RefusedError(f"{first['loc'][0]}: {first['msg']}.".capitalize()) from None
