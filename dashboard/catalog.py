"""Finds the pages. Nothing else lists them.

Each folder in dashboard/pages is a page at /NAME, and may hold:

    lesson.md      its text, which also makes its menu entry and its card on the home page
    __init__.py    its `Page` record, named PAGE, if it has a picture or settings of its own
    page.py        then, its `layout(values)` and its callbacks

A lesson's `scene` names the record that draws its picture: its own folder's, another lesson's, or
one in dashboard/scenes. A record never imports Dash, so the command and marking can read it.
"""

import pkgutil
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Literal, NamedTuple

from dashboard.dense.fixed_model import FixedModel
from dashboard.dense.inspection import WeightsOnShow
from dashboard.description import Description, ModelCard
from dashboard.errors import RefusedError
from dashboard.lesson_format.blocks import PARTS, Step, Trained
from dashboard.lesson_format.lesson import Lesson, read_lesson
from dashboard.messages import Json
from dashboard.playback.model import Model
from dashboard.settings.assignment import EMBED
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.links import pairs_of, path_of
from dashboard.settings.setting import Form, Values
from dashboard.settings.viewing import PRESENT, tour_step
from engine import Array

ROOT = Path(__file__).parent


class MenuEntry(NamedTuple):
    """The menu entry and the home card of a page that is not a lesson."""

    group: Literal["tools", "teachers"]
    order: int
    name: str
    icon: str
    summary: str


@dataclass(frozen=True)
class Page:
    package: str  # give `__name__`
    form: Form  # its settings. With no path, it takes the path of each lesson that it is beside.
    title: str = ""  # for a page with no lesson
    entry: MenuEntry | None = None
    can_be_framed: bool = True  # by another site
    for_worksheets: bool = True  # whether a worksheet can have it as its scene
    needs_steps: bool = False  # whether its picture is made from the lesson's steps
    # What challenges and experiments can measure: of its settings, or of a dense network on show.
    facts: Callable[[Values], Json] | None = None
    run_facts: Callable[[Values, WeightsOnShow], Json] | None = None
    fact_labels: Mapping[str, str] = field(default_factory=dict)  # where a name will not do
    describe: Callable[[Values], list[Description]] | None = None  # its pictures, unless it trains
    picture: Callable[[Values], FixedModel] | None = None  # for its card, and for a hand-in
    drawing: Callable[[Values], str] | None = None  # its picture as HTML, for a handout, or ""
    # What it trains, if not the dense network. Then the next two, from that model's parameters.
    model: Callable[[Values], Model] | None = None
    model_facts: Callable[[Values, Array], Json] | None = None
    describe_model: Callable[[Values, Array], list[Description]] | None = None
    # For a project: its card, from those and the written answers that have points.
    card: Callable[[Values, Array, Sequence[str]], ModelCard] | None = None
    trained: tuple[Trained, ...] = ()  # networks for `make lessons` to store, besides a lesson's
    lasting_stores: tuple[str, ...] = ()  # the ids of Stores that outlive the page
    form_in: Callable[[dict[str, str]], Form] | None = None  # if its link says what its form is

    @property
    def name(self) -> str:
        """That of its folder, less the underscore after one that Python reserves: class_."""
        return self.package.rpartition(".")[2].removesuffix("_")


def lesson_file(path: str) -> Path:
    return ROOT / "pages" / path.lstrip("/") / "lesson.md"


@cache
def pages() -> dict[str, Page]:
    """Each record, by its folder's name."""
    modules = [
        import_module(f"dashboard.{parent}.{found.name}")
        for parent in ("scenes", "pages")
        for found in pkgutil.iter_modules([str(ROOT / parent)])
        if found.ispkg
    ]
    return {module.PAGE.name: module.PAGE for module in modules if hasattr(module, "PAGE")}


@cache
def course() -> dict[str, Lesson]:
    """Each lesson by its path, in order."""
    files = ROOT.glob("pages/*/lesson.md")
    lessons = [read_lesson(f"/{file.parent.name}", file.read_text("utf-8")) for file in files]
    lessons.sort(key=lambda lesson: lesson.front.order)
    return {lesson.path: lesson for lesson in lessons}


def lessons_in(part: str) -> list[Lesson]:
    return [lesson for lesson in course().values() if lesson.front.part == part]


def syllabus() -> list[Lesson]:
    """The lessons in order, without the tools."""
    return [lesson for part in PARTS for lesson in lessons_in(part)]


def menu_entries(group: str) -> dict[str, MenuEntry]:
    """By path, in order."""
    found = [(page.entry, page.form.path) for page in pages().values() if page.entry]
    return {path: entry for entry, path in sorted(found) if entry.group == group}


def form_for(lesson: Lesson) -> Form:
    form = pages()[lesson.front.scene].form
    if form.path:
        return form
    steps = len(lesson.every(Step))
    tour = [tour_step(steps)] if steps else []
    return replace(
        form,
        path=lesson.path,
        lesson=lesson,
        settings=(*tour, *form.settings, PRESENT, EMBED),
        defaults=dict(pairs_of(f"?{lesson.front.defaults}")),
    )


@cache
def forms() -> dict[str, Form]:
    """Each page's form, by its path."""
    of_lessons = {path: form_for(lesson) for path, lesson in course().items()}
    return of_lessons | {page.form.path: page.form for page in pages().values() if page.form.path}


def page_of(form: Form) -> Page:
    """The record that draws this form's page."""
    if form.lesson:
        return pages()[form.lesson.front.scene]
    return pages()[form.path.lstrip("/") or "home"]


def is_dense(form: Form) -> bool:
    """Whether any network that its page trains is the dense one."""
    return page_of(form).model is None


def form_at(path: str, texts: dict[str, str]) -> Form:
    """The form of the page with this path and these settings."""
    if path not in forms():
        raise RefusedError("There is no such page. Reload this one.")
    form_in = page_of(forms()[path]).form_in
    return form_in(texts) if form_in else forms()[path]


def on_this_server(link: str) -> str:
    """A link from any host, as a relative one. With no page of ours it goes to the playground."""
    path, rest = path_of(link), re.search("[?#].*", link, re.DOTALL)
    return (path if path in forms() and path != "/" else PLAYGROUND.path)[1:] + (
        rest[0] if rest else ""
    )
