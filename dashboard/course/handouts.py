"""The links to a lesson or a worksheet on paper."""

from dashboard.catalog import syllabus
from dashboard.errors import RefusedError
from dashboard.formats import shorten
from dashboard.lesson_format.lesson import Lesson
from dashboard.settings import links
from dashboard.settings.kinds import Flag, Text
from dashboard.settings.setting import Setting
from dashboard.settings.worksheets import SHEET_PATH

HANDOUT_PATH = "/handout"
LESSON = Setting("lesson", "Lesson", Text(40), "", "A lesson's name, such as neuron.", "view")
IS_KEY = Setting("key", "Key", Flag(), "0", "Show the answers, in place of the handout.", "view")


def lesson_named(name: str) -> Lesson:
    for lesson in syllabus():
        if lesson.path == f"/{name}":
            return lesson
    raise RefusedError(f"There is no lesson called “{shorten(name)}”.")


def handout_link(link: str, is_key: bool = False) -> str:
    """`link` is a lesson's path, or a worksheet's link."""
    key = "key=1&" if is_key else ""
    if links.path_of(link) == SHEET_PATH:
        return f"{HANDOUT_PATH}?{key}{link.partition('?')[2]}"
    return f"{HANDOUT_PATH}?{key}lesson={link.lstrip('/')}"
