"""/class: a teacher starts a class, and runs it. page.py shows how it is wired."""

from dashboard.catalog import MenuEntry, Page
from dashboard.settings.setting import Form

ENTRY = MenuEntry("teachers", 0, "Class", "people", "See the room live, and get its marks.")
PAGE = Page(__name__, Form("/class", ()), "Class", ENTRY, can_be_framed=False)
