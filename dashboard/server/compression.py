"""Flask-Compress, set up to compress each script and style sheet, ours or Dash's, only once."""

import threading
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from cachetools import LRUCache
from flask import Flask, Response, request
from flask_compress import Compress
from isal import igzip

STATIC = (".js", ".css", ".svg")
QUICK = ["zstd", "gzip"]  # browsers take zstd only over HTTPS
SMALL = 500  # bytes. It fits one packet as it is.
CACHE_BYTES = 12 * 2**20
DAY = 24 * 60 * 60


class _Cache:
    def __init__(self) -> None:
        self._files: LRUCache[str, bytes] = LRUCache(CACHE_BYTES, getsizeof=len)
        self._lock = threading.Lock()

    def get(self, key: str) -> bytes | None:
        with self._lock:
            return self._files.get(key)

    def set(self, key: str, value: bytes) -> None:
        with self._lock:
            self._files[key] = value


def _compressor(**settings: Any) -> Compress:
    """Flask-Compress has one level and one cache for an app, so each kind of reply gets its own."""
    holder = Flask(__name__)
    holder.config.update(settings)
    return Compress(holder)


def _gzip_reply(response: Response) -> None:
    """On a reel, ISA-L is several times as fast as the zlib that Flask-Compress uses."""
    if response.status_code == 200 and request.accept_encodings.best_match(QUICK) == "gzip":
        response.set_data(igzip.compress(response.get_data(), compresslevel=1))
        response.content_encoding = "gzip"


def install(flask: Flask) -> None:
    """Call this before any other `after_request` is added: Flask runs them last to first."""
    quick = _compressor(COMPRESS_ALGORITHM=QUICK, COMPRESS_LEVEL=1)
    cached = _compressor(
        COMPRESS_ALGORITHM=["br", "gzip"],
        COMPRESS_BR_LEVEL=5,  # higher levels save 3%, and take 50 MB
        COMPRESS_LEVEL=9,
        COMPRESS_CACHE_BACKEND=_Cache,
        COMPRESS_CACHE_KEY=lambda asked: asked.path,
    )
    answer, static_lock, plotly_lock = flask.wsgi_app, threading.Lock(), threading.Lock()

    def compress(response: Response) -> Response:
        if not request.path.endswith(STATIC):
            if (response.content_length or SMALL) < SMALL:  # such as a poll's, with nothing new
                return response
            if request.method == "POST":
                _gzip_reply(response)
            elif response.is_json:  # the list of callbacks is the same at every visit
                response.add_etag()
            return quick.after_request(response)
        if response.status_code == 200 and not response.cache_control:
            # dcc.Graph's plotly.js has no version in its address. After a day its ETag is checked.
            response.cache_control.max_age = DAY
        return cached.after_request(response)

    def one_static_file_at_a_time(env: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        """A class that arrives together waits for one compression, instead of starting one each."""
        if env["REQUEST_METHOD"] not in {"GET", "HEAD"} or not env["PATH_INFO"].endswith(STATIC):
            return answer(env, start)
        # plotly.js takes longer than all the rest together, and the sliders must not wait for it.
        with plotly_lock if "/plotly/" in env["PATH_INFO"] else static_lock:
            return answer(env, start)

    flask.after_request(compress)
    flask.wsgi_app = one_static_file_at_a_time  # type: ignore[method-assign, assignment]
