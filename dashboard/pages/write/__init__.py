"""/write: a teacher's own worksheet."""

from dashboard.catalog import MenuEntry, Page
from dashboard.settings.assignment import EMBED
from dashboard.settings.kinds import Text
from dashboard.settings.setting import Form, Setting

SUMMARY = "Start from any lesson, or one for each week."
ENTRY = MenuEntry("teachers", 1, "Write a worksheet", "pencil-square", SUMMARY)
START = Setting(
    "start", "Start from", Text(40), "", "A ready worksheet, such as week1, or a lesson.", "view"
)
PAGE = Page(__name__, Form("/write", (START, EMBED)), "Write a worksheet", ENTRY)
