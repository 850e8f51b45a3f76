"""/mark: from a class's links to the gradebook."""

from dashboard.catalog import MenuEntry, Page
from dashboard.settings.assignment import EMBED, SET_LINK
from dashboard.settings.setting import Form

ENTRY = MenuEntry("teachers", 2, "Mark", "check2-square", "From a class's links to the gradebook.")
PAGE = Page(__name__, Form("/mark", (SET_LINK, EMBED)), "Mark an assignment", ENTRY)
