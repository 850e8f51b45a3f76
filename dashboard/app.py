"""Builds the app. `server` is the WSGI application."""

from importlib import import_module
from types import ModuleType

from dash import Dash, register_page
from dash.development.base_component import Component
from flask import Flask

from dashboard.components.refused_link import refused_link
from dashboard.components.shell import ROUTING_INPUTS, shell
from dashboard.coursework.worksheets import form_of_link
from dashboard.lessons.course import course
from dashboard.playback.allocator import tune_allocator
from dashboard.playback.messages import RefusedError
from dashboard.playback.work_queue import WORK_QUEUE
from dashboard.server import compression, guard, headers
from dashboard.server.index import index_page
from dashboard.server.static import StaticFiles
from dashboard.settings.forms import FORMS, SHEET
from dashboard.settings.links import read_pairs, with_kept_back
from dashboard.settings.presets import open_link
from dashboard.settings.setting import Form


def page_module(name: str) -> ModuleType:
    return import_module(f"dashboard.pages.{name}")


def open_page(module_name: str, form: Form, link: str) -> Component:
    """A worksheet's link says which scene it has, and so which module lays it out."""
    try:
        form = form_of_link(link) if form is SHEET else form
        values = open_link(form, link)
        module = page_module(form.lesson.front.scene if form.lesson else module_name)
        page: Component = refused_link(values) if values.refusal else module.layout(values)
    except RefusedError as error:
        return refused_link(read_pairs(form, []).refused(str(error)))
    return page


def add_page(module_name: str, form: Form, title: str) -> None:
    page_module(module_name)  # its callbacks must be known before the first request

    # Dash also passes the query's keys. The link is read whole instead, fragment included.
    def layout(link_: object = "", kept_: object = "", **_: object) -> Component:
        link, kept = (text if isinstance(text, str) else "" for text in (link_, kept_))
        with WORK_QUEUE.turns():
            return open_page(module_name, form, with_kept_back(link, kept))

    # Several lessons can share one module, and Dash wants a name for each.
    register_page(f"{form.path}.{module_name}", path=form.path, title=title, layout=layout)


def plot_pages() -> list[str]:
    """The lessons whose scene says that its main picture is a Plotly figure."""
    scenes = {path: page_module(lesson.front.scene) for path, lesson in course().items()}
    return [path for path, scene in scenes.items() if getattr(scene, "OPENS_ON_A_PLOT", False)]


def build() -> Dash:
    tune_allocator()
    flask = Flask(__name__, static_folder=None)
    compression.install(flask)
    app = Dash(
        __name__,
        server=flask,  # type: ignore[arg-type]
        title="Foldlab",
        update_title=None,
        use_pages=True,
        pages_folder="",
        include_pages_meta=False,  # it would copy the query into the page's head
        include_assets_files=False,
        suppress_callback_exceptions=True,
        enable_mcp=False,
        shared_storage=None,
        health_endpoint="healthz",
        routing_callback_inputs=ROUTING_INPUTS,
    )
    static = StaticFiles()
    static.install(app)
    app.index_string = index_page(app, static)

    add_page("home", FORMS["/"], "Foldlab")
    for path, lesson in course().items():
        add_page(lesson.front.scene, FORMS[path], f"{lesson.front.title} · Foldlab")
    add_page("glossary", FORMS["/glossary"], "Glossary · Foldlab")
    add_page("write", FORMS["/write"], "Write a worksheet · Foldlab")
    add_page("text", SHEET, "A worksheet · Foldlab")
    add_page("answers", FORMS["/answers"], "Answers handed in · Foldlab")
    add_page("mark", FORMS["/mark"], "Mark an assignment · Foldlab")
    add_page("not_found_404", Form("/not-found", ()), "Page not found · Foldlab")
    app.layout = shell()
    guard.install(app)
    headers.install(app, FORMS, plot_pages())

    # Dash finishes setting itself up during its first request. Get that over with.
    flask.test_client().get(app.config.routes_pathname_prefix)
    return app


app = build()
server: Flask = app.server
