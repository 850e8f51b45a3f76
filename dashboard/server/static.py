"""Our static files, at addresses that hold a digest of them all, so that browsers keep them."""

import hashlib
import mimetypes
from importlib.metadata import distribution
from pathlib import Path

from dash import Dash, dcc
from flask import Response, abort

from dashboard.server.bundles import joined_modules, joined_styles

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
# Dash would ask for these only once it has drawn the page, which would then lack its sliders. And
# it asks only once, so a file button that was first drawn offline would never come.
CONTROL_SCRIPTS = [
    Path(dcc.__file__).with_name(f"async-{name}.js") for name in ("datepicker", "slider", "upload")
]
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
        paths = LIBRARIES | {path.relative_to(ASSETS).as_posix(): path for path in own}
        self.files = {name: path.read_bytes() for name, path in paths.items()}
        self.files |= {
            "css/all.css": joined_styles(self._texts("css/").values()).encode(),
            "js/all.js": joined_modules(self._texts("js/"), "js/main.js").encode(),
            "lib/controls.js": b"\n".join(it.read_bytes() for it in CONTROL_SCRIPTS if it.exists()),
        }
        self.version = hashlib.sha256(b"".join(self.files.values())).hexdigest()[:10]

    def _texts(self, folder: str) -> dict[str, str]:
        found = {name: it for name, it in self.files.items() if name.startswith(folder)}
        return {name: it.decode().replace("\r\n", "\n") for name, it in found.items()}

    def address(self, name: str) -> str:
        return f"/files/{self.version}/{name}"

    def send(self, version: str, name: str) -> Response:
        """A page that was opened before an upgrade still gets its files, but may not keep them."""
        content = self.files.get(name) or abort(404)
        keep = "max-age=31536000, immutable" if version == self.version else "no-cache"
        return Response(content, 200, {"Cache-Control": keep}, TYPES[Path(name).suffix])

    def install(self, app: Dash) -> None:
        mimetypes.add_type(TYPES[".js"], ".js")  # for Dash's own scripts
        rule = f"{app.config.routes_pathname_prefix}files/<version>/<path:name>"
        app.server.add_url_rule(rule, view_func=self.send)
