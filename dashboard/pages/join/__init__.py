"""/join: a student joins a class, and from then on sees their work there."""

from dashboard.catalog import MenuEntry, Page
from dashboard.settings.assignment import EMBED
from dashboard.settings.kinds import Text
from dashboard.settings.setting import Form, Setting

CODE = Setting("code", "Class code", Text(20), "", "The code, as the QR code gives it.", "view")
ENTRY = MenuEntry("tools", 0, "My class", "people", "Join with a code, and see what is set.")
PAGE = Page(__name__, Form("/join", (CODE, EMBED)), "My class", ENTRY)
