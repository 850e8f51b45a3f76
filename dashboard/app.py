"""Builds the app. `server` is the WSGI application."""

import os
from importlib import import_module
from typing import Any

from dash import Dash, dcc, register_page
from dash.development.base_component import Component
from flask import Flask, request

from dashboard.catalog import course, form_at, forms, page_of, pages
from dashboard.classroom.classes import start_upkeep
from dashboard.course.components import WorkProgress
from dashboard.course.first_words import first_words
from dashboard.course.progress import PROGRESS, mark_menu
from dashboard.errors import RefusedError
from dashboard.live_class.student import student_parts
from dashboard.live_class.teacher import teacher_parts
from dashboard.server import compression, guard, headers
from dashboard.server.allocator import tune_allocator
from dashboard.server.dash_internals import UNUSED_SCRIPTS, set_first_title
from dashboard.server.developing import DEVELOPING, turn_on_dev_tools
from dashboard.server.static import StaticFiles
from dashboard.server.work_queue import WORK_QUEUE
from dashboard.settings.links import MAX_CHARACTERS, pairs_of, read_pairs, with_kept_back
from dashboard.settings.presets import open_link
from dashboard.settings.setting import Form
from dashboard.trainer.refused_link import refused_link
from dashboard.ui.shell import ROUTING_INPUTS, not_found_page, shell


def open_page(form: Form, link: str) -> Component:
    try:
        form = form_at(form.path, dict(pairs_of(link[:MAX_CHARACTERS])))
        values = open_link(form, link)
        if values.refusal:
            return refused_link(values)
        layout: Component = import_module(f"{page_of(form).package}.page").layout(values)
    except RefusedError as error:
        return refused_link(read_pairs(form, []).refused(str(error)))
    return layout


def add_page(form: Form) -> None:
    # Dash also passes the query's keys. The link is read whole instead, fragment included.
    def layout(link_: object = "", kept_: object = "", **_: object) -> Component:
        link, kept = (text if isinstance(text, str) else "" for text in (link_, kept_))
        with WORK_QUEUE.turns():
            return open_page(form, with_kept_back(link, kept))

    lesson = course().get(form.path)
    title = lesson.front.title if lesson else page_of(form).title
    register_page(
        form.path, path=form.path, title=f"{title} · Foldlab" if title else "Foldlab", layout=layout
    )


def add_pages(app: Dash) -> None:
    for page in pages().values():
        if not page.form_in:  # callbacks must be known before the first request
            import_module(f"{page.package}.page")
    for form in forms().values():
        add_page(form)
    register_page("not_found_404", title="Page not found · Foldlab", layout=not_found_page)
    set_first_title(app.title)
    stores = [dcc.Store(id=name) for page in pages().values() for name in page.lasting_stores]
    progress = WorkProgress(id=PROGRESS), mark_menu.gate()
    app.layout = shell(*student_parts(), *teacher_parts(), *progress, *stores)


class Foldlab(Dash):
    def interpolate_index(self, *parts: Any, **named: Any) -> Any:
        path = (request.view_args or {}).get("path", "")
        named["app_entry"] += first_words(f"/{path.strip('/')}", request.args.get("step", ""))
        named["scripts"] = UNUSED_SCRIPTS.sub("", named["scripts"])
        return super().interpolate_index(*parts, **named)  # type: ignore[no-untyped-call]


def build() -> Dash:
    tune_allocator()
    flask = Flask(__name__, static_folder=None)
    compression.install(flask)
    app = Foldlab(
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
    StaticFiles().install(app)
    add_pages(app)
    guard.install(app)
    unframed = [path for path, form in forms().items() if not page_of(form).can_be_framed]
    headers.install(app, forms(), unframed)
    start_upkeep()
    if os.environ.get(DEVELOPING):
        turn_on_dev_tools(app)

    # Dash finishes setting itself up during its first request. Get that over with.
    flask.test_client().get(app.config.routes_pathname_prefix)
    return app


app = build()
server: Flask = app.server
