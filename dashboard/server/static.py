"""Our static files, at addresses that hold a digest of them all, so that browsers keep them."""

import hashlib
import mimetypes
from importlib.metadata import distribution
from pathlib import Path
from string import Template

from dash import Dash
from flask import Response, abort

from dashboard.server.bundles import FIRST_PAINT, in_layer, joined_scripts, joined_styles
from dashboard.server.dash_internals import CONTROL_SCRIPTS, FIRST_REQUESTS
from dashboard.server.icons import icon_styles

PACKAGE = Path(__file__).parents[1]
# Found without importing the package, which would load WTForms too.
BOOTSTRAP = Path(
    str(distribution("Bootstrap-Flask").locate_file("flask_bootstrap/static/bootstrap5"))
)
# Spelled out, because on Windows `mimetypes` reads the registry, which may call .js plain text.
TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}


def _name_of(path: Path) -> str:
    return path.relative_to(PACKAGE).as_posix()


def own_sources(pattern: str) -> dict[str, str]:
    """The text of each such file in any of our folders, by its path from the package."""
    return {_name_of(path): path.read_text("utf-8") for path in sorted(PACKAGE.rglob(pattern))}


def _library_styles() -> str:
    kinds = "*.py", "*.js", "*.css", "*.jinja"
    sources = [text for kind in kinds for text in own_sources(kind).values()]
    sprite = (BOOTSTRAP / "icons/bootstrap-icons.svg").read_text("utf-8")
    return (BOOTSTRAP / "css/bootstrap.min.css").read_text("utf-8") + icon_styles(sprite, sources)


class StaticFiles:
    def __init__(self) -> None:
        pictures = {_name_of(path): path for path in PACKAGE.rglob("*.svg")}
        paths = pictures | {"first-paint.js": PACKAGE / FIRST_PAINT}
        self.files = {name: path.read_bytes() for name, path in paths.items()}
        self.files |= {
            "lib/bootstrap.css": in_layer("libraries", _library_styles()).encode(),
            "all.css": joined_styles(own_sources("*.css")).encode(),
            "all.js": joined_scripts(own_sources("*.js")).encode(),
            "lib/controls.js": b"\n".join(path.read_bytes() for path in CONTROL_SCRIPTS),
        }
        self.version = hashlib.sha256(b"".join(self.files.values())).hexdigest()[:10]

    def address(self, name: str) -> str:
        return f"/files/{self.version}/{name}"

    def send(self, version: str, name: str) -> Response:
        """A page that was opened before an upgrade still gets its files, but may not keep them."""
        content = self.files.get(name) or abort(404)
        keep = "max-age=31536000, immutable" if version == self.version else "no-cache"
        return Response(content, 200, {"Cache-Control": keep}, TYPES[Path(name).suffix])

    def index_page(self, app: Dash) -> str:
        """The one HTML document, into which Dash draws every page."""
        template = Template(Path(__file__).with_name("index.html").read_text(encoding="utf-8"))
        files = app.get_relative_path(self.address("")).rstrip("/")
        layout, dependencies = map(app.get_relative_path, FIRST_REQUESTS)
        return template.substitute(files=files, layout=layout, dependencies=dependencies)

    def install(self, app: Dash) -> None:
        app.index_string = self.index_page(app)
        mimetypes.add_type(TYPES[".js"], ".js")  # for Dash's own scripts
        rule = f"{app.config.routes_pathname_prefix}files/<version>/<path:name>"
        app.server.add_url_rule(rule, view_func=self.send)
