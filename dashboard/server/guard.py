"""What a request must be before Dash sees it. Every POST is a callback."""

import gc
import re
import shutil
import tempfile
import threading
from contextlib import ExitStack
from typing import IO, Any

from dash import Dash
from flask import Request, abort, g, request
from werkzeug.exceptions import ServiceUnavailable

from dashboard.server.allocator import release_free_memory
from dashboard.server.dash_internals import fits_callback

MAX_BODY = 8 * 2**20  # a file of 5 MB in base64, and a link
LARGE_BODY = 2**18
SPARE_DISK = 4 * MAX_BODY
LONGEST_WAIT = 20  # seconds
MAX_PIECES = 200_000  # lists, objects and their items: each costs far more parsed than sent
STRING = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"?')

_large_body = threading.Lock()  # parsing and decoding make several copies, so one at a time


def _temporary_file(cleanup: ExitStack) -> IO[bytes] | None:
    """None if the temporary folder is read-only, or nearly full."""
    try:
        if shutil.disk_usage(tempfile.gettempdir()).free < SPARE_DISK:
            return None
        return cleanup.enter_context(tempfile.TemporaryFile())
    except OSError:
        return None


def _receive(file: IO[bytes]) -> None:
    try:
        shutil.copyfileobj(request.stream, file)
    except OSError:  # the disk has just filled up. The browser sends it again.
        raise ServiceUnavailable(retry_after=1) from None
    if file.tell() >= MAX_BODY:  # one that does not state its length is cut off here
        abort(413)
    file.seek(0)
    request.stream = file


def _wait_for_turn(cleanup: ExitStack) -> None:
    """A large body waits on disk for its turn in memory. With no disk, it waits unread."""
    if file := _temporary_file(cleanup):
        _receive(file)
    if not _large_body.acquire(timeout=LONGEST_WAIT):
        raise ServiceUnavailable(retry_after=3)
    cleanup.callback(_large_body.release)
    gc.collect()  # a traceback can hold the last large body in a cycle
    release_free_memory()


def _has_too_many_pieces(content: bytes) -> bool:
    if len(content) <= MAX_PIECES:
        return False
    structure = STRING.sub(b"", content, count=2 * MAX_PIECES)
    return sum(map(structure.count, b"[{,")) > MAX_PIECES


class _CheckedRequest(Request):
    def get_data(self, *_: Any, **__: Any) -> Any:
        """`get_json` calls this once. Only what it parses is kept while the request waits."""
        content = super().get_data(cache=False)
        if _has_too_many_pieces(content):
            abort(413)
        return content


def install(app: Dash) -> None:
    def check_callback() -> None:
        if request.method != "POST" or request.routing_exception:
            return
        if request.content_encoding:
            abort(415, "Compressed requests are not accepted.")
        if request.content_length is None or request.content_length > LARGE_BODY:
            g.cleanup = ExitStack()
            _wait_for_turn(g.cleanup)
        try:
            body = request.get_json()
        except RecursionError:
            abort(400)
        if not fits_callback(app, body):
            abort(400)

    def clean_up(_: BaseException | None) -> None:
        if "cleanup" in g:
            g.cleanup.close()

    app.server.request_class = _CheckedRequest
    app.server.config["MAX_CONTENT_LENGTH"] = MAX_BODY
    app.server.before_request(check_callback)
    app.server.teardown_request(clean_up)
