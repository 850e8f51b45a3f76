"""Where on this server a saved model, or a link from anywhere, opens."""

import re

from dashboard.catalog import forms, on_this_server
from dashboard.errors import RefusedError
from dashboard.exports.models import link_to_model
from dashboard.settings import links
from dashboard.settings.setting import Values
from dashboard.settings.tensorflow import fragment_of
from dashboard.tables.cells import is_workbook, text_of

# Pasted text that is surely a link, and no number or list. Browsers read this pattern too.
PASTED_LINK = r"^(?=\S+$)(?:https?://|[#?/]|playground\.tensorflow\.org|[^?#]+[?#]\w+=)"
USE_YOURS = "To learn from a table, press Yours, beside the datasets."
NOTHING_TO_OPEN = (
    f"This is not a saved model, a Foldlab link or a TensorFlow Playground link. {USE_YOURS}"
)


def text_to_open(content: bytes) -> str:
    """A file that was given to Open."""
    if is_workbook(content):
        raise RefusedError(f"This is a workbook, and not a saved model. {USE_YOURS}")
    try:
        return text_of(content)
    except RefusedError:
        raise RefusedError(NOTHING_TO_OPEN) from None


def link_to_open(text: str, on_show: Values) -> str:
    text = text.strip()
    if text.startswith("{"):
        return link_to_model(text, on_show)
    text = text.strip("<>\"'")
    if (fragment := fragment_of(text)) is not None:
        return f"/playground#{fragment}"
    path = links.path_of(text)
    if path in forms() and (path != "/" or re.search("[?#]", text)):
        return f"/{on_this_server(text)}"
    raise RefusedError(NOTHING_TO_OPEN)
