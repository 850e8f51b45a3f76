"""The menu at the top of every page."""

from typing import Any

import dash_bootstrap_components as dbc
from dash import ALL, Input, dcc, get_relative_path, html
from dash.development.base_component import Component

from dashboard.catalog import lessons_in, menu_entries, syllabus
from dashboard.lesson_format.blocks import PARTS
from dashboard.ui.components import Children, WhenShown, in_browser
from dashboard.ui.form_ids import PatternId
from dashboard.ui.markup import aria, button

THEME_SWITCH = "theme-switch"
COURSE_MENU = "course-menu"


def progress_id(place: str, path: Any = ALL) -> PatternId:
    """For a part that shows how far a lesson has got: see course/progress.py."""
    return {"progress": place, "lesson": path}


def _link(here: str, path: str) -> dict[str, Any]:
    """To Dash the page on show is no change, so its own link loads it afresh."""
    return {"href": get_relative_path(path), "external_link": path == here}


def theme_switch() -> Component:
    return button("Switch theme", "circle-half", id=THEME_SWITCH, className="quiet icon-only")


def masthead(here: str) -> Component:
    def item(path: str, name: Children) -> Component:
        # Its `active` would add aria-selected, which a link may not have.
        state = "active" if path == here else ""
        made: Component = dbc.DropdownMenuItem(name, **_link(here, path), className=state)
        return made

    def menu(label: str, items: list[Component], **more: Any) -> Component:
        made: Component = dbc.DropdownMenu(items, label=label, nav=True, **more)
        return made

    course: list[Component] = []
    for part, title in PARTS.items():
        course.append(html.Div(title, className="dropdown-header"))
        for lesson in lessons_in(part):
            name = f"{syllabus().index(lesson) + 1}. {lesson.front.title}"
            course.append(item(lesson.path, html.Span(name, id=progress_id("menu", lesson.path))))
    tools = {lesson.path: lesson.front.name for lesson in lessons_in("tools")}
    tools |= {path: entry.name for path, entry in menu_entries("tools").items()}
    teaching = [item(path, entry.name) for path, entry in menu_entries("teachers").items()]
    entries = [
        menu("Course", [WhenShown(course)], id=COURSE_MENU, className="course-menu"),
        dbc.NavLink(
            "Playground",
            **_link(here, "/playground"),
            active=here == "/playground",
            className="wide",
        ),
        menu("Tools", [item(*each) for each in tools.items()]),
        menu("Teachers", teaching, align_end=True),
    ]
    brand = dcc.Link(html.Span("Foldlab"), href=get_relative_path("/"), className="brand")
    pages = html.Nav(dbc.Nav(entries), **aria(label="Pages"))
    return html.Header([brand, pages, theme_switch()], className="masthead")


in_browser("switchTheme", Input(THEME_SWITCH, "n_clicks"))
