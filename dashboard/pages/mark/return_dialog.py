"""Return marks: a link for each student, which holds their marked copy."""

from dash import Input, Output, State
from dash.development.base_component import Component

from dashboard.course.marked_copies import MAX_WORDS, MarkedAnswer, MarkedCopy, marked_link
from dashboard.errors import RefusedError
from dashboard.exports.sharing import address_warnings
from dashboard.formats import shorten
from dashboard.lesson_format.rendering import plain_text
from dashboard.mark_tables.question_list import answers_in
from dashboard.mark_tables.rows import questions_of
from dashboard.marking.job import Batch, Entries, Marks, with_marks
from dashboard.marking.marks import assignment_of
from dashboard.marking.questions import Questions
from dashboard.pages.mark.class_list import BATCH, ENTRIES
from dashboard.pages.mark.points_panel import SOURCES, Sources
from dashboard.pages.mark.ranking_panel import MARKS, RETURN, SHOWN
from dashboard.pages.mark.results import Results, results_of, solutions_of
from dashboard.pages.mark.rows import ListRow
from dashboard.tables.writing import EXCEL_MARK, as_csv
from dashboard.ui.components import Html
from dashboard.ui.dialog import dialog, dialog_id
from dashboard.ui.form import whole_link
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.markup import box, hint
from dashboard.ui.shell import BROWSER, Browser
from dashboard.ui.templates import render
from dashboard.ui.transfer import download_button, file_output

LINKS, FILE = "mark-returned", "foldlab-returned.csv"
ABOUT = (
    "Send each student their own link. It shows their points, your comment, and which of their "
    "answers were right. It has no key. If you change a mark, send a new link."
)
UNFINISHED = "Some rows are not marked yet. Wait for them, or press Mark in step 1."
PRIVATE = {"Name", "Rank", "Points", "Notes", "Weights"}  # cells that a marked copy leaves out


def return_dialog() -> Component:
    files = box("button-row", download_button("Download all the links", FILE))
    links = make_links.results(files, Html(id=LINKS, html=""))
    return dialog(RETURN, "Return marks", hint(ABOUT), make_links.gate(), links)


def marked_copy(batch: Batch, found: Results, row: ListRow, comment: str) -> MarkedCopy:
    blocks, solutions = questions_of(found.lesson), solutions_of(batch, row)
    answers = [
        MarkedAnswer(
            ask=shorten(plain_text(block.ask), MAX_WORDS),
            answer=shorten(row.answer(block, at, solutions), MAX_WORDS),
            right=outcome.last_right,
            points=outcome.points,
            out_of=block.points,
        )
        for at, (block, outcome) in enumerate(zip(blocks, row.outcomes, strict=False))
    ]
    scores = {name: words for name, words in row.words.items() if name not in PRIVATE}
    return MarkedCopy(
        title=shorten(_title(batch, found), 200),
        name=row.name,
        points=row.grade.points,
        full=found.full,
        comment=comment,
        answers=answers,
        scores={} if found.lesson else {name: text for name, text in scores.items() if text != "–"},
    )


def _title(batch: Batch, found: Results) -> str:
    if found.lesson:
        return found.lesson.front.title
    assignment = assignment_of(batch.assignment)
    return (assignment and assignment.texts["title"]) or "Your network"


@latest_callback(
    output={"links": Output(LINKS, "html"), "file": file_output(FILE)},
    inputs={
        "entries": State(ENTRIES, "data"),
        "marks": State(MARKS, "data"),
        "batch": State(BATCH, "data"),
        "browser": State(BROWSER, "data"),
        "sources": SOURCES,
    },
    also_on=[Input(SHOWN, "data"), Input(dialog_id(RETURN), "is_open")],
    low_priority=True,
    timeout=30,
)
def make_links(
    entries: Entries, marks: Marks, batch: Batch, browser: Browser, sources: Sources
) -> Outputs:
    if not entries or len(marks) != len(entries):
        raise RefusedError(UNFINISHED)
    questions = Questions(answers_in(sources.answers or {}, batch.key))
    found = results_of(batch, with_marks(entries, marks), sources, questions, has_boxes=False)
    if found.problem:
        raise RefusedError(found.problem)
    comments, records = sources.comments or {}, []
    for row in sorted(found.rows, key=lambda row: row.place):
        if row.grade.counts and entries[row.place].link:
            copy = marked_copy(batch, found, row, comments.get(row.grade.key, ""))
            link = whole_link(marked_link(copy), browser)
            own = {"name": row.name, "id": " ".join(row.grade.ids), "points": row.grade.points}
            records.append(own | {"link": link})
    warnings = address_warnings(whole_link("/", browser))
    return {
        "links": render("pages/mark/returned.jinja", records=records, warnings=warnings),
        "file": EXCEL_MARK + as_csv(records) if records else "",
    }
