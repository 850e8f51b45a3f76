"""/glossary: every term of the course."""

from dashboard.catalog import MenuEntry, Page
from dashboard.settings.assignment import EMBED
from dashboard.settings.setting import Form

PAGE = Page(
    __name__,
    Form("/glossary", (EMBED,)),
    "Glossary",
    MenuEntry("tools", 1, "Glossary", "book", "Every term of the course, in plain words."),
)
