"""The one HTML document, into which Dash draws every page."""

from pathlib import Path
from string import Template

from dash import Dash

from dashboard.server.static import StaticFiles


def index_page(app: Dash, static: StaticFiles) -> str:
    template = Template(Path(__file__).with_suffix(".html").read_text(encoding="utf-8"))
    files = app.get_relative_path(static.address("")).rstrip("/")
    return template.substitute(files=files)
