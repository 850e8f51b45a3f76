"""Our static files, at addresses that hold a digest of them all, so that browsers keep them.

The digest names a folder, so the modules' relative imports get it too, with no build step.
"""

import hashlib
import mimetypes
from collections.abc import Callable
from importlib.metadata import distribution
from pathlib import Path

from dash import Dash
from flask import Response, abort

ASSETS = Path(__file__).parents[1] / "assets"
# Found without importing the package, which would load WTForms too.
BOOTSTRAP = Path(
    str(distribution("Bootstrap-Flask").locate_file("flask_bootstrap/static/bootstrap5/css"))
)
LIBRARIES = {
    "lib/bootstrap.css": BOOTSTRAP / "bootstrap.min.css",
    "lib/icons.css": BOOTSTRAP / "font/bootstrap-icons.min.css",
    "lib/fonts/bootstrap-icons.woff2": BOOTSTRAP / "font/fonts/bootstrap-icons.woff2",
}
# Spelled out, because on Windows `mimetypes` reads the registry, which may call .js plain text.
TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
}


class StaticFiles:
    def __init__(self) -> None:
        own = sorted(path for path in ASSETS.rglob("*") if path.suffix in TYPES)
        self.files = LIBRARIES | {path.relative_to(ASSETS).as_posix(): path for path in own}
        digest = hashlib.sha256()
        for path in self.files.values():
            digest.update(path.read_bytes())
        self.version = digest.hexdigest()[:10]

    def address(self, name: str) -> str:
        return f"/files/{self.version}/{name}"

    def named(self, test: Callable[[str], bool]) -> list[str]:
        return [self.address(name) for name in self.files if test(name)]

    def send(self, version: str, name: str) -> Response:
        """A page that was opened before an upgrade still gets its files, but may not keep them."""
        path = self.files.get(name) or abort(404)
        keep = "max-age=31536000, immutable" if version == self.version else "no-cache"
        return Response(path.read_bytes(), 200, {"Cache-Control": keep}, TYPES[path.suffix])

    def install(self, app: Dash) -> None:
        mimetypes.add_type(TYPES[".js"], ".js")  # for Dash's own scripts
        rule = f"{app.config.routes_pathname_prefix}files/<version>/<path:name>"
        app.server.add_url_rule(rule, view_func=self.send)
