"""The menu at the top of every page, and the marks of what a student has finished."""

from typing import Any

import dash_bootstrap_components as dbc
from dash import ALL, Input, Output, dcc, get_relative_path, html
from dash.development.base_component import Component

from dashboard.catalog import lessons_in, menu_entries
from dashboard.lesson_format.blocks import PARTS, Asked, Challenge, Guess
from dashboard.lesson_format.lesson import Lesson
from dashboard.ui.components import in_browser
from dashboard.ui.form_ids import PatternId
from dashboard.ui.markup import aria, button

THEME_SWITCH = "theme-switch"
PROGRESS = "progress"  # a WorkProgress


def progress_id(place: Any, lesson: Lesson | None = None) -> PatternId:
    """For a part that shows how far a lesson has got. It is finished once its questions are."""
    if not lesson:
        return {"progress": place, "lesson": ALL, "questions": ALL}
    needed = [asked.id for asked in lesson.every(Asked) if not isinstance(asked, Guess | Challenge)]
    return {"progress": place, "lesson": lesson.path, "questions": " ".join(map(str, needed))}


def _link(here: str, path: str) -> dict[str, Any]:
    """To Dash the page on show is no change, so its own link loads it afresh."""
    return {"href": get_relative_path(path), "active": path == here, "external_link": path == here}


def theme_switch() -> Component:
    return button("Switch theme", "circle-half", id=THEME_SWITCH, className="quiet icon-only")


def masthead(here: str) -> Component:
    def item(path: str, name: str, **more: Any) -> Component:
        made: Component = dbc.DropdownMenuItem(name, **_link(here, path), **more)
        return made

    def menu(label: str, items: list[Component], **more: Any) -> Component:
        made: Component = dbc.DropdownMenu(items, label=label, nav=True, **more)
        return made

    course: list[Component] = []
    for part, title in PARTS.items():
        course.append(html.Div(title, className="dropdown-header"))
        course += [
            item(lesson.path, lesson.front.menu, id=progress_id("menu", lesson))
            for lesson in lessons_in(part)
        ]
    tools = {lesson.path: lesson.front.menu for lesson in lessons_in("tools")}
    tools |= {path: entry.name for path, entry in menu_entries("tools").items()}
    teaching = [item(path, entry.name) for path, entry in menu_entries("teachers").items()]
    entries = [
        menu("Course", course, className="course-menu"),
        dbc.NavLink("Playground", **_link(here, "/playground"), className="wide"),
        menu("Tools", [item(*each) for each in tools.items()]),
        menu("Teachers", teaching, align_end=True),
    ]
    brand = dcc.Link(html.Span("Foldlab"), href=get_relative_path("/"), className="brand")
    pages = html.Nav(dbc.Nav(entries), **aria(label="Pages"))
    return html.Header([brand, pages, theme_switch()], className="masthead")


in_browser("switchTheme", Input(THEME_SWITCH, "n_clicks"))
in_browser(
    "markFinished",
    Output(progress_id("menu"), "className"),
    Input(PROGRESS, "answered"),
    initial_call=True,
)
