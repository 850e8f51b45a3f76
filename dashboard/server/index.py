"""The one HTML document, into which Dash draws every page."""

from pathlib import Path
from string import Template

from dash import Dash

from dashboard.server.static import StaticFiles


def index_page(app: Dash, static: StaticFiles) -> str:
    def tags(relation: str, addresses: list[str]) -> list[str]:
        return [f'<link rel="{relation}" href="{app.get_relative_path(a)}">' for a in addresses]

    # Naming every module at once saves the browser a round trip for each level of import.
    links = tags("stylesheet", static.named(lambda name: name.endswith(".css")))
    links += tags(
        "modulepreload",
        static.named(lambda name: name.startswith("js/") and "first-paint" not in name),
    )
    template = Template(Path(__file__).with_suffix(".html").read_text(encoding="utf-8"))
    files = app.get_relative_path(static.address("")).rstrip("/")
    return template.substitute(files=files, links="\n    ".join(links))
