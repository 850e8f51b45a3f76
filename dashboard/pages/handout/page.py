"""/handout: a lesson's core path or a whole worksheet, with room for answers. Or else its key."""

from collections.abc import Iterator
from typing import Any

from dash import Input, Output, State, dcc, get_relative_path, html
from dash.development.base_component import Component

from dashboard.catalog import forms, syllabus
from dashboard.course.card_pictures import card_picture
from dashboard.course.handouts import IS_KEY, LESSON, handout_link, lesson_named
from dashboard.course.worksheets import form_in, sheet_links, text_in, tidy
from dashboard.errors import RefusedError
from dashboard.exports.sharing import LONGEST_PRINTED_QR, address_warnings, qr_code
from dashboard.lesson_format.answer_key import has_key
from dashboard.lesson_format.lesson import Lesson, direction_of
from dashboard.lesson_format.source import SourceError
from dashboard.pages.handout.paper import Paper
from dashboard.pages.handout.pictures import step_pictures
from dashboard.settings.kinds import UnusableError
from dashboard.settings.links import Link
from dashboard.settings.setting import Form, Values
from dashboard.settings.worksheets import TEXT, WORKSHEET
from dashboard.ui.components import Children, Html, in_browser
from dashboard.ui.form import whole_link
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import box, button, hint
from dashboard.ui.shell import BROWSER, Browser, page

PRINT, LINK, CODE, WARNING = "handout-print", "handout-link", "handout-code", "handout-warning"
NO_KEY = "This is the students' link, which has no answer key. Print the key from Write."
TOO_LONG = "This worksheet is too long for a QR code. Post its link, or set it for your class."
SHORT_LINK = 80  # characters, which a student could type


def _form_and_link(values: Values) -> tuple[Form, str]:
    """The link is for students."""
    if not (values[TEXT] or values[WORKSHEET]):
        path = lesson_named(values[LESSON]).path if values[LESSON] else syllabus()[0].path
        return forms()[path], path
    form = form_in(dict(values.texts))
    try:
        return form, sheet_links(tidy(text_in(dict(values.texts)))).student
    except SourceError as error:
        raise RefusedError(f"This worksheet has a mistake. {error}") from None


def _sections(paper: Paper, lesson: Lesson) -> Iterator[Component]:
    pictures, (before, steps, after) = dict(step_pictures(paper.form, lesson)), lesson.sections()
    if not (pictures or lesson.is_worksheet):
        pictures[0] = box("printed-picture square", card_picture(lesson))
    yield html.Section([pictures.get(0), Html(html=paper.handout(before))])
    for position, (step, parts) in enumerate(steps, 1):
        if lesson.is_worksheet or position <= lesson.core_length:
            do = html.P(paper.prose.phrase(step.do), className="printed-do") if step.do else None
            title = html.H2(f"Step {position}. {step.title}")
            yield html.Section(
                [
                    box("step-opening", title, do, pictures.get(position)),
                    Html(html=paper.handout(parts)),
                ]
            )
    yield html.Section(Html(html=paper.handout(after)))


def _tools(lesson: Lesson, is_key: bool) -> Component:
    other: Children = None
    if not lesson.is_worksheet:
        address = get_relative_path(handout_link(lesson.path, not is_key))
        other = button("The handout" if is_key else "The key", href=address)
    words = "These are the answers." if is_key else "The answers print apart, as the key."
    printing = button("Print", "printer", "primary", id=PRINT)
    return box("on-screen-only", box("button-row", printing, other, hint(words)), hint(id=WARNING))


def layout(values: Values) -> Component:
    form, link = _form_and_link(values)
    lesson, is_key = form.lesson, values[IS_KEY]
    assert lesson
    if is_key and not has_key(lesson):
        raise RefusedError(NO_KEY)
    paper, front = Paper(form, lesson), lesson.front
    opening = html.P(paper.prose.phrase(front.question)) if front.question else None
    if is_key:
        head: list[Children] = [html.H1(f"Key: {front.title}")]
        body: list[Children] = [Html(html=paper.key())]
    else:
        name = html.P(["Name ", html.Span(className="answer-line")], className="name-line")
        head = [html.Figure(id=CODE), html.H1(front.title), opening, name]
        body = [*_sections(paper, lesson), show_code.gate(), dcc.Store(id=LINK, data=link)]
    language: dict[str, Any] = {"dir": direction_of(lesson), "lang": front.language or "en"}
    sheet = html.Article([html.Header(head), *body], className="paper-sheet", **language)
    return page(values, _tools(lesson, is_key), sheet)


@latest_callback(
    Output(CODE, "children"),
    Output(CODE, "className"),
    Output(WARNING, "children"),
    Input(BROWSER, "data"),
    State(LINK, "data"),
)
def show_code(browser: Browser, path: Link) -> tuple[Children, str, str]:
    link = whole_link(f"/{path.lstrip('/')}", browser)
    try:
        picture = html.Img(src=qr_code(link, LONGEST_PRINTED_QR), alt="QR code of the link")
    except UnusableError:
        return None, "", TOO_LONG
    is_short = len(link) <= SHORT_LINK
    caption = html.Figcaption(link if is_short else "Scan this to open it.")
    return [picture, caption], "" if is_short else "dense-code", " ".join(address_warnings(link))


in_browser("printPage", Input(PRINT, "n_clicks"))
