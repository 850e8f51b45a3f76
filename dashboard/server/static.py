"""Static files: each is compressed once, and browsers keep it for good.

Dash's own serving compresses plotly.js afresh on every hit. Here an address holds a digest of the
files' contents, so it changes whenever they do, and a browser never needs to ask twice.
"""

import gzip
import hashlib
import io
import shutil
import threading
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from dash import Dash
from dash.fingerprint import check_fingerprint
from flask import Response, abort, request

ASSETS = Path(__file__).parents[1] / "assets"
# Spelled out, because on Windows `mimetypes` reads the registry, which may call .js plain text.
TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


def _installed(package: str, path: str) -> Path:
    spec = find_spec(package)
    if not (spec and spec.origin):
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent / path


def _files() -> dict[str, Path]:
    bootstrap = _installed("flask_bootstrap", "static/bootstrap5/css")
    own = sorted(path for path in ASSETS.rglob("*") if path.suffix in TYPES)
    return {
        "lib/bootstrap.css": bootstrap / "bootstrap.min.css",
        "lib/icons.css": bootstrap / "font/bootstrap-icons.min.css",
        "lib/fonts/bootstrap-icons.woff2": bootstrap / "font/fonts/bootstrap-icons.woff2",
        "lib/plotly.js": _installed("plotly", "package_data/plotly.min.js"),
    } | {path.relative_to(ASSETS).as_posix(): path for path in own}


class StaticFiles:
    def __init__(self) -> None:
        self.files = _files()
        self._compressed: dict[Path, bytes] = {}
        self._lock = threading.Lock()
        digest = hashlib.sha256()
        for path in self.files.values():
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        self.version = digest.hexdigest()[:10]

    def address(self, name: str) -> str:
        return f"/files/{self.version}/{name}"

    def named(self, test: Callable[[str], bool]) -> list[str]:
        return [self.address(name) for name in self.files if test(name)]

    def compressed(self, path: Path) -> bytes:
        with self._lock:  # a class arriving together waits for one compression, not one each
            if path not in self._compressed:
                packed = io.BytesIO()
                with path.open("rb") as file, gzip.GzipFile("", "wb", 9, packed, mtime=0) as packer:
                    shutil.copyfileobj(file, packer)
                self._compressed[path] = packed.getvalue()
            return self._compressed[path]

    def send(self, path: Path, lasting: bool) -> Response:
        zipped = request.accept_encodings["gzip"] > 0
        body = self.compressed(path) if zipped else path.read_bytes()
        response = Response(body, mimetype=TYPES[path.suffix], headers={"Vary": "Accept-Encoding"})
        if zipped:
            response.content_encoding = "gzip"
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if lasting else "no-cache"
        return response

    def install(self, app: Dash) -> None:
        def own_file(version: str, name: str) -> Response:
            if name not in self.files:
                abort(404)
            return self.send(self.files[name], lasting=version == self.version)

        def dash_file(package_name: str, fingerprinted_path: str) -> Response:
            name, fingerprinted = check_fingerprint(fingerprinted_path)
            if name not in app.registered_paths.get(package_name, ()) or not name.endswith(".js"):
                abort(404)
            return self.send(_installed(package_name, name), lasting=fingerprinted)

        prefix = app.config.routes_pathname_prefix
        app.server.add_url_rule(f"{prefix}files/<version>/<path:name>", view_func=own_file)
        suites = f"{prefix}_dash-component-suites/<string:package_name>/<path:fingerprinted_path>"
        app.server.view_functions[suites] = dash_file
        for path in self.files.values():
            self.compressed(path)
