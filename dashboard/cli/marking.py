"""What `foldlab replay --links` does and prints."""

import os
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from dashboard.cli.replay import aligned, check_target, content_of, listed, on_data, report, tell
from dashboard.dense.experiments import runnable
from dashboard.errors import RefusedError
from dashboard.marking.grades.filling import column_choices, fill_gradebook
from dashboard.marking.grades.points import Grade, GradePoints, read_points
from dashboard.marking.lesson_marks import mark_all_answers
from dashboard.marking.lesson_ranking import paper_in_words, papers_of
from dashboard.marking.lesson_rules import (
    POINTS_RULE,
    form_to_mark,
    lesson_rules,
    lesson_that_was_set,
)
from dashboard.marking.marks import Mark, assignment_of, mark_whole
from dashboard.marking.questions import Question, Questions
from dashboard.marking.ranking import NOT_MARKED, Marked, in_words, measure_of, ranked
from dashboard.marking.rules import points_rule
from dashboard.marking.submissions.archives import (
    MAX_FILES,
    TOO_MANY_FILES,
    File,
    is_hidden,
    why_unread,
)
from dashboard.marking.submissions.entries import Entry, entries_of
from dashboard.marking.submissions.files import read_files, read_files_isolated
from dashboard.marking.submissions.roster import read_roster
from dashboard.messages import Json
from dashboard.server.allocator import tune_allocator
from dashboard.settings.setting import Values

MAX_GIVEN = 25 * 2**20  # bytes, in all the files
TOO_LARGE = (
    "These files are larger than the limit of 25 MB. "
    "Unpack any ZIP and give its folder, whose pictures are passed over."
)
OPTIONS = {"names": "--name-columns", "links": "--link-column", "names_come": "--names-come"}
CHOICES_SHOWN = 8


def _paths(given: Sequence[Path]) -> Iterator[Path]:
    for path in given:
        if not path.is_dir():
            yield path
        for folder, folders, names in os.walk(path):
            folders[:] = sorted(name for name in folders if not is_hidden(name))
            yield from (Path(folder, name) for name in sorted(names) if not is_hidden(name))


def _files(given: Sequence[Path]) -> list[File]:
    files, size = [], 0
    for count, path in enumerate(_paths(given)):
        if count == MAX_FILES:
            raise RefusedError(TOO_MANY_FILES)
        name = path.absolute().as_posix()
        if problem := why_unread(name, 0 if path.suffix.lower() == ".zip" else path.stat().st_size):
            files.append(File(name, problem=problem))
            continue
        with path.open("rb") as file:
            files.append(File(name, file.read(MAX_GIVEN + 1)))
        if (size := size + len(files[-1].content)) > MAX_GIVEN:
            raise RefusedError(TOO_LARGE)
    return files


def _entries(options: Namespace) -> list[Entry]:
    entries = [
        Entry.model_construct(name=f"Link {number}", link=link)
        for number, link in enumerate(options.link, 1)
    ]
    if not options.links:
        return entries
    names, links = listed(options.name_columns), options.link_column
    read = partial(
        read_roster,
        wanted=[*names, *links],
        header_row=options.header_row,
        names_come=options.names_come,
    )
    roster = read_files_isolated(partial(read_files, read=read), _files(options.links))
    roster = roster.with_columns(names, links, options.id_column, options.time_column)
    if roster.doubts:
        asks = (
            f"{words} Say so with {OPTIONS[choice]}." for choice, words in roster.doubts.items()
        )
        raise RefusedError(" ".join(asks))
    columns = "--name-columns, --link-column, --id-column, --time-column, --header-row"
    changing = {"table": f" To change that: {columns}.", "text": " To change that: --names-come."}
    for notice in (roster.words + changing.get(roster.shape, ""), *roster.notices):
        tell(notice)
    return entries + entries_of(roster)


def _mark_all(entries: list[Entry], mark: Callable[[str], Mark]) -> list[Marked]:
    """Ctrl+C keeps the marks so far. The other rows say that they have none."""
    marks: dict[int, Mark] = {}
    with suppress(KeyboardInterrupt):
        for at, entry in enumerate(tqdm(entries, unit="link", disable=None)):
            marks[at] = mark("" if entry.problem else entry.link)
    return [
        Marked.model_construct(**dict(entry), mark=marks.get(at))
        for at, entry in enumerate(entries)
    ]


def _assignment(options: Namespace) -> Values | None:
    if not (assignment := assignment_of(options.assignment)):
        for name in ("data", "points", "gradebook"):
            if getattr(options, name):
                raise RefusedError(f"Marking with --{name} needs the --assignment that was set.")
        return None
    assignment = runnable(on_data(assignment, options))
    for notice in assignment.notices:
        tell(f"in the assignment, {notice}")
    return assignment


def _full_points(options: Namespace) -> GradePoints | None:
    """The gradebook is checked here, before the marking, which takes longer."""
    full = read_points(options.points)
    if not options.gradebook:
        return full
    book = fill_gradebook(content_of(options.gradebook), [], column=options.grade_column)
    if not book.column:
        choices = column_choices(book.columns)
        raise RefusedError(f"Say which column takes the grades, with --grade-column: {choices}.")
    if full is None and not book.maximum:
        raise RefusedError("This gradebook does not give the maximum grade. Give --points N.")
    return book.maximum if full is None else full


class MarkedClass(NamedTuple):
    rows: list[Json]
    grades: list[Grade]
    words: list[dict[str, str]]


def _mark_results(
    options: Namespace, entries: list[Entry], full: GradePoints | None, questions: Questions
) -> MarkedClass:
    assignment = _assignment(options)
    marked = _mark_all(entries, lambda link: mark_whole(link, assignment))
    ranking = ranked(marked, assignment, full, questions=questions)
    if full is not None:
        tell(f"Full points: {full}. {points_rule(assignment)}")
    words = [in_words(row, measure_of(assignment), full is not None) for row in ranking.rows]
    return MarkedClass(ranking.rows, ranking.grades, words)


def _mark_answers(
    options: Namespace,
    entries: list[Entry],
    full: GradePoints | None,
    questions: Questions,
    link: str,
) -> MarkedClass:
    form, lesson = form_to_mark(link)
    tell(f"{lesson_rules(lesson)} The {options.count} answers count. {POINTS_RULE}")
    marked = _mark_all(entries, lambda each: mark_all_answers(each, form, lesson))
    papers = papers_of(marked, lesson, full, attempt=options.count, questions=questions)
    return MarkedClass(
        [paper.row for paper in papers],
        [paper.grade for paper in papers],
        [*map(paper_in_words, papers)],
    )


def _ask(asked: Sequence[Question], answers: dict[str, str]) -> None:
    """Each open question comes with the options that would answer it."""
    for question in asked:
        if question.answer:
            continue
        choices = list(question.choices.items())
        if len(choices) > CHOICES_SHOWN and question.is_multiple:
            choices[CHOICES_SHOWN - 1 : -1] = []
        tell(f"Question: {question.words}")
        for choice, words in choices:
            tell(f"  --answer {question.key}={choice}  {words}")
        if question.is_multiple:
            tell("  Any other student's id will do, or a team's ids with commas between them.")
    used = {question.key for question in asked if question.answer}
    for key in sorted(answers.keys() - used):
        tell(f"--answer {key}={answers[key]} answers no question, and was not used.")


def run_marking(options: Namespace) -> None:
    tune_allocator()
    if options.gradebook and not (options.link or options.links):
        options.links = [options.gradebook]  # Moodle's worksheet holds the online text
    if not (options.link or options.links):
        raise RefusedError("Give a link, or --links FILE.")
    check_target(options, [*(options.links or ()), options.gradebook, options.data])
    if options.epoch is not None:
        raise RefusedError("--epoch cannot be used in marking: each result has its own.")
    full, entries = _full_points(options), _entries(options)
    questions = Questions(answers := dict(options.answer))
    if lesson := lesson_that_was_set(options.assignment, entries):
        marks = _mark_answers(options, entries, full, questions, lesson)
    else:
        marks = _mark_results(options, entries, full, questions)
    content, asked = None, [*questions.asked.values()]
    if options.gradebook:
        given = content_of(options.gradebook)
        filled = fill_gradebook(given, marks.grades, full, options.grade_column, answers)
        unsaved = [] if options.csv else ["Add --csv FILE to save it."]
        for line in (filled.summary, *filled.warnings, *filled.notes, *unsaved):
            tell(line)
        content, asked = filled.content, [*asked, *filled.questions]
    report(options, marks.rows, marks.rows, aligned(marks.words), content)
    _ask(asked, answers)
    if any(row["error"] == NOT_MARKED for row in marks.rows):
        raise RefusedError("Stopped. Some rows are not marked.")
