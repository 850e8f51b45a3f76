"""A teacher's worksheet, from its text to its form and its two links."""

import threading
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlencode

from cachetools import LRUCache, cached

from dashboard.caching import digest
from dashboard.catalog import course, form_for, pages
from dashboard.course.goals import check_goals
from dashboard.course.worksheet_checks import check_front, check_parts, checked_query
from dashboard.course.worksheet_limits import check_size
from dashboard.errors import RefusedError
from dashboard.formats import shorten
from dashboard.lesson_format.answer_key import without_key
from dashboard.lesson_format.blocks import Front, Step
from dashboard.lesson_format.lesson import read_lesson
from dashboard.lesson_format.source import SourceError, split_source
from dashboard.settings import links
from dashboard.settings.kinds import UnusableError
from dashboard.settings.setting import Form
from dashboard.settings.worksheets import (
    SHEET_PATH,
    TEXT,
    WORKSHEET,
    sheet_link,
    unpacked,
)


class SheetLinks(NamedTuple):
    student: str
    teacher: str


def tidy(text: str) -> str:
    """With the line ends that Markdown reads, so that lines are counted alike everywhere."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def scenes() -> list[str]:
    """What can stand beside a worksheet: whatever does beside a lesson, or nothing."""
    return [name for name, page in pages().items() if page.for_worksheets and not page.form.path]


def _defaults(front: Front) -> str:
    """A scene that was made for one kind of data, such as digits, starts as its lesson does."""
    lesson = course().get(f"/{front.scene}")
    ours = dict(links.pairs_of(f"?{lesson.front.defaults}")) if lesson else {}
    theirs = dict(links.pairs_of(f"?{front.defaults}"))
    return urlencode(ours | theirs) if "data" in ours.keys() - theirs else front.defaults


@cached(LRUCache(12), key=digest, lock=threading.Lock())
def worksheet_form(text: str) -> Form:
    """Raises SourceError, which names the line of the first mistake."""
    check_size(text)
    lesson = read_lesson(SHEET_PATH, text)._replace(is_worksheet=True)
    front, fenced = lesson.front, split_source(text).front
    if front.scene not in scenes():
        known = f"There are: {', '.join(scenes())}."
        raise SourceError(fenced.line_of("scene"), f"No scene “{shorten(front.scene)}”. {known}")
    if pages()[front.scene].needs_steps and not lesson.every(Step):
        raise SourceError(fenced.line_of("scene"), f"The scene {front.scene} needs steps.")
    plain = replace(form_for(lesson), defaults={})
    try:
        given = checked_query(plain, _defaults(front)).texts
    except ValueError as error:
        raise SourceError(fenced.line_of("defaults"), str(error)) from None
    form = replace(plain, settings=(WORKSHEET, *plain.settings, TEXT), defaults=given)
    try:
        check_front(front, form)
    except ValueError as error:
        raise SourceError(fenced.line_of("controls"), str(error)) from None
    check_parts(lesson, form)
    return form


def text_in(given: dict[str, str]) -> str:
    """The worksheet in a link's settings."""
    try:
        return unpacked(given.get(WORKSHEET.key, ""), given.get(TEXT.key, ""), "worksheet")
    except UnusableError as error:
        raise RefusedError(str(error)) from None


def form_in(given: dict[str, str]) -> Form:
    try:
        return worksheet_form(tidy(text_in(given)))
    except SourceError as error:
        raise RefusedError(f"This worksheet has a mistake. {error}") from None


def form_of_link(link: str) -> Form:
    return form_in(dict(links.pairs_of(link[: links.MAX_CHARACTERS])))


def sheet_links(text: str) -> SheetLinks:
    """Raises SourceError."""
    form = worksheet_form(text)
    check_goals(form)
    lesson = form.lesson
    for_students = text if lesson and lesson.front.practice else without_key(text)
    worksheet_form(for_students)  # written afresh, it may have grown past the limit
    return SheetLinks(sheet_link(for_students), sheet_link(text))
