"""The app under `foldlab --dev`, which starts again at each saved file, and shows its errors."""

import os
import sys
import traceback
from collections.abc import Iterable
from html import escape
from pkgutil import resolve_name
from uuid import uuid4
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from dashboard.server.dash_internals import RELOAD_PATH, reload_reply

DEVELOPING = "FOLDLAB_DEV"  # in the environment, so that the app turns on Dash's own dev tools
BROKEN = '<meta charset="utf-8"><meta http-equiv="refresh" content="2"><h1>{}</h1><pre>{}</pre>'


def load_for_developing(target: str) -> WSGIApplication:
    """An app that cannot start is a page with the error, which reloads until that is mended."""
    os.environ[DEVELOPING] = "1"
    app: WSGIApplication | None = None
    version, error = reload_reply(uuid4().hex), ""
    try:
        app = resolve_name(target)
    except Exception:  # a mistake in any file, which the developer is about to read
        error = traceback.format_exc()
        print(error, file=sys.stderr)

    def answer(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        if environ["PATH_INFO"].endswith(RELOAD_PATH):
            start("200 OK", [("Content-Type", "application/json")])
            return [version]
        if app:
            return app(environ, start)
        start("500 Internal Server Error", [("Content-Type", "text/html")])
        return [BROKEN.format("Foldlab cannot start", escape(error)).encode()]

    return answer
