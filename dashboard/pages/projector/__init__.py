"""/projector: the class's window for the board. It never has a name, a mark or a key."""

from dashboard.catalog import Page
from dashboard.settings.kinds import Text
from dashboard.settings.setting import Form, Setting

CLASS = Setting(
    "class", "Class", Text(20), "", "Which of this browser's classes. It is no secret.", "view"
)
PAGE = Page(__name__, Form("/projector", (CLASS,)), "Projector", can_be_framed=False)
