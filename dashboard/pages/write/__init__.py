"""/write: a teacher's own worksheet."""

from dashboard.catalog import MenuEntry, Page
from dashboard.settings.assignment import EMBED
from dashboard.settings.setting import Form

SUMMARY = "Start from any lesson, or one for each week."
ENTRY = MenuEntry("teachers", 1, "Write a worksheet", "pencil-square", SUMMARY)
PAGE = Page(__name__, Form("/write", (EMBED,)), "Write a worksheet", ENTRY)
