"""A page's words in its first HTML, to read while the scripts load. main.js then removes them."""

from functools import cache

from markdown_it.tree import SyntaxTreeNode

from dashboard.catalog import course, forms, page_of
from dashboard.course.prose import Prose
from dashboard.ui.templates import render

TEMPLATE = "course/first_words.jinja"


@cache
def _of_step(path: str, position: int) -> str:
    lesson = course()[path]
    (step, parts), prose = lesson.sections().steps[position], Prose(lesson)
    text = prose.paragraphs_html([part for part in parts if isinstance(part, SyntaxTreeNode)])
    do = prose.phrase_html(step.do)
    return render(TEMPLATE, name=lesson.front.title, title=step.title, do=do, prose=text)


def first_words(path: str, step: str) -> str:
    """`step` is as the link has it. Nothing of the link's own is shown."""
    if (lesson := course().get(path)) and lesson.steps:
        ids = [str(each.id) for each in lesson.steps]
        return _of_step(path, ids.index(step) if step in ids else 0)
    page = page_of(forms()[path]) if path in forms() else None
    title = page.title if page else ""
    summary = page.entry.summary if page and page.entry else ""
    return render(TEMPLATE, title=lesson.front.title if lesson else title, summary=summary)
