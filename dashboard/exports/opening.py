"""Where on this server a saved model, or a link from anywhere, opens."""

import re

from dashboard.exports.models import link_to_model
from dashboard.playback.messages import RefusedError
from dashboard.settings import links
from dashboard.settings.forms import FORMS, on_this_server
from dashboard.settings.setting import Values
from dashboard.settings.tensorflow import fragment_of

# Pasted text that is surely a link, and no number or list. Browsers read this pattern too.
PASTED_LINK = r"^(?=\S+$)(?:https?://|[#?/]|playground\.tensorflow\.org|[^?#]+[?#]\w+=)"


def link_to_open(text: str, on_show: Values) -> str:
    text = text.strip()
    if text.startswith("{"):
        return link_to_model(text, on_show)
    text = text.strip("<>\"'")
    if (fragment := fragment_of(text)) is not None:
        return f"/playground#{fragment}"
    path = links.path_of(text)
    if path in FORMS and (path != "/" or re.search("[?#]", text)):
        return f"/{on_this_server(text)}"
    raise RefusedError("This is not a saved model, a Foldlab link or a TensorFlow Playground link.")
