"""/teachers: the plan of the course, and the notes for teaching each lesson."""

from dashboard.catalog import MenuEntry, Page
from dashboard.course.handouts import LESSON
from dashboard.settings.assignment import EMBED
from dashboard.settings.setting import Form

SUMMARY = "Four weeks, with notes and a handout for each lesson."
ENTRY = MenuEntry("teachers", -1, "Plan and notes", "calendar-week", SUMMARY)
PAGE = Page(__name__, Form("/teachers", (LESSON, EMBED)), "For teachers", ENTRY)
