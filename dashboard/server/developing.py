"""The app under `foldlab --dev`, which starts again at each saved file, and shows its errors."""

import os
import sys
import traceback
from collections.abc import Iterable
from html import escape
from pathlib import Path
from pkgutil import resolve_name
from string import Template
from uuid import uuid4
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from dash import Dash
from werkzeug.exceptions import InternalServerError

from dashboard.server.dash_internals import RELOAD_PATH, reload_reply

DEVELOPING = "FOLDLAB_DEV"  # in the environment, so that the app turns on Dash's own dev tools


def _traceback_reply(error: InternalServerError) -> tuple[str, int]:
    lines = traceback.format_exception(error.original_exception or error)
    return f'<pre style="white-space: pre-wrap">{escape("".join(lines))}</pre>', 500


def turn_on_dev_tools(app: Dash) -> None:
    """Dash's panel of errors, and its polling for a new version of the app."""
    app.enable_dev_tools(
        debug=True,
        dev_tools_hot_reload_interval=1,
        dev_tools_hot_reload_max_retry=1000,
        dev_tools_props_check=False,  # our own components declare none
        dev_tools_disable_version_check=True,  # it would ask another host
        dev_tools_prune_errors=False,  # its own traceback needs a script that our headers forbid
    )
    app.server.register_error_handler(InternalServerError, _traceback_reply)


def _error_page(error: str, version: str) -> bytes:
    template = Template(Path(__file__).with_name("cannot-start.html").read_text("utf-8"))
    return template.substitute(
        error=escape(error), version=version, reload_path=RELOAD_PATH
    ).encode()


def load_for_developing(target: str) -> WSGIApplication:
    """An app that cannot start is a page with the error, which reloads at the next save."""
    os.environ[DEVELOPING] = "1"
    app: WSGIApplication | None = None
    version, error = uuid4().hex, ""
    try:
        app = resolve_name(target)
    except Exception:  # a mistake in any file, which the developer is about to read
        error = traceback.format_exc()
        print(error, file=sys.stderr)

    def answer(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        if environ["PATH_INFO"].endswith(RELOAD_PATH):
            start("200 OK", [("Content-Type", "application/json")])
            return [reload_reply(version)]
        if app:
            return app(environ, start)
        start("500 Internal Server Error", [("Content-Type", "text/html")])
        return [_error_page(error, version)]

    return answer
