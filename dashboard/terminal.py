"""What `foldlab replay` does and prints."""

import csv
import io
import json
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import pandas as pd
from tqdm import tqdm

from dashboard.exports.code import program
from dashboard.formats import percent
from dashboard.marking.marks import Mark, assignment_of, mark_whole
from dashboard.marking.ranking import NOT_MARKED, Marked, in_words, measure_of, ranked
from dashboard.marking.roster import Entry, entries_of, read_roster
from dashboard.playback.allocator import tune_allocator
from dashboard.playback.data_summary import DATA_NAMES
from dashboard.playback.experiments import runnable
from dashboard.playback.messages import Json, RefusedError
from dashboard.playback.replay import data_readouts, run_to, values_of
from dashboard.playback.reports import SUMMARY_NAMES, VALIDATION_NAMES
from dashboard.playback.trial_summary import runs_table, summarise
from dashboard.playback.trial_text import HEADINGS, USUAL, cell_words
from dashboard.playback.trials import checked_cells, run_whole
from dashboard.settings.checks import NEEDS_FILE
from dashboard.settings.comparison import LETTERS
from dashboard.settings.forms import TRIALS
from dashboard.settings.setting import Values
from dashboard.settings.sources import table_in
from dashboard.settings.trials import EPOCHS, JUDGE, SEEDS
from dashboard.tables.cells import MAX_BYTES
from dashboard.tables.points import Choice, with_file
from dashboard.tables.table import table_of
from dashboard.tables.writing import as_text
from engine.data.tables import MAX_INPUTS


def _content(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _printable(text: str) -> str:
    """A link's text must not steer the terminal."""
    return "".join(c if c.isprintable() or c == "\n" else "?" for c in text)


def _aligned(rows: Sequence[dict[str, str]]) -> str:
    lines = [list(rows[0]), *(list(row.values()) for row in rows)] if rows else []
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def _as_csv(rows: Sequence[Json]) -> str:
    """Links to single runs and to trials give different columns, which pandas lines up."""
    cells = [{as_text(name): as_text(cell) for name, cell in row.items()} for row in rows]
    return pd.DataFrame(cells, dtype=object).to_csv(index=False, lineterminator="\n")


def _listed(text: str | None) -> list[str]:
    return next(csv.reader([text], skipinitialspace=True)) if text else []


def _tell(notice: str) -> None:
    print(_printable(f"foldlab: {notice}"), file=sys.stderr)


def _on_data(values: Values, options: Namespace) -> Values:
    if not options.data:
        if values.refusal == NEEDS_FILE:
            raise RefusedError(f"{NEEDS_FILE} Give it with --data FILE.")
        return values
    content = _content(options.data)
    wanted = _listed(options.columns)
    if len(wanted) > MAX_INPUTS + 1:
        raise RefusedError(f"--columns has more inputs than the limit of {MAX_INPUTS}.")
    at = [*map(table_of(content).find, wanted)] if wanted else []
    label = at.pop() if at else None
    choice = Choice(
        inputs=tuple(at), label=label, kind=options.learn, positive=options.positive[:200]
    )
    return with_file(values, content, choice)


def _trial(values: Values, epoch: int | None) -> Json:
    values = runnable(values)
    values = values if epoch is None else values.with_changes(epoch=str(epoch))
    size = len(checked_cells(values)) * values[SEEDS]
    runs = runs_table(values, tqdm(run_whole(values), total=size, unit="run", disable=None))
    return dict.fromkeys(SUMMARY_NAMES) | {
        "epoch": values[EPOCHS],
        "notices": list(values.notices),
        "judge": values[JUDGE],
        "summary": summarise(values, runs),
        "runs": [{key: run[key] for key in run if key not in {"cell", "score"}} for run in runs],
        **(data_readouts(values) if table_in(values) else dict.fromkeys(DATA_NAMES)),
    }


def _replayed(link: str, options: Namespace) -> Json:
    values = _on_data(values_of(link), options)
    return {"link": link, **(_trial if values.form is TRIALS else run_to)(values, options.epoch)}


def _rows_of(result: Json) -> list[Json]:
    panes = zip(LETTERS, result.get("panes", ()), strict=False)
    rows = [{"link": result["link"], "pane": letter} | pane for letter, pane in panes]
    return rows or result.get("runs", [result])


def _told(result: Json) -> str:
    def shown(name: str, value: object) -> str:
        if isinstance(value, float):
            return percent(value) if "accuracy" in name else f"{value:.4g}"
        if isinstance(value, list):
            return ", ".join(value)
        return "-" if value is None else str(value)

    def line(name: str) -> str:
        return f"{name.replace('_', ' '):<18} {shown(name, result[name])}"

    if "panes" in result:
        panes = zip(LETTERS, result["panes"], strict=False)
        told = [_told(pane | {"link": f"Pane {letter}"}) for letter, pane in panes]
        return "\n".join([result["link"], *(f"  note: {it}" for it in result["notices"]), *told])
    if "runs" in result:
        rows = [
            {"Runs": row["label"]}
            | {HEADINGS[c]: cell_words(row, c, result["judge"]) for c in USUAL}
            for row in result["summary"]
        ]
        lines = [f"judged by {result['judge']}", *_aligned(rows).splitlines()]
    else:
        unused = VALIDATION_NAMES if result["validation_loss"] is None else ()
        lines = [line(name) for name in SUMMARY_NAMES if name not in unused]
    lines += [line(name) for name in DATA_NAMES if result["inputs"]]
    return "\n  ".join([result["link"], *lines, *(f"note: {text}" for text in result["notices"])])


def _entries(options: Namespace, assignment: Values | None) -> list[Entry]:
    entries = [
        Entry.model_construct(name=f"Link {number}", link=link)
        for number, link in enumerate(options.link, 1)
    ]
    if not options.links:
        return entries
    roster = read_roster(
        _content(options.links),
        names=_listed(options.name_columns),
        links=options.link_column,
        header_row=options.header_row,
        names_come=options.names_come,
    )
    other = "--names-come" if roster.is_free_text else "--name-columns, --link-column, --header-row"
    for notice in (f"{roster.words} To change that: {other}.", *roster.notices):
        _tell(notice)
    return entries + entries_of(roster, assignment)


def _mark_all(entries: list[Entry], assignment: Values | None) -> list[Marked]:
    """Ctrl+C keeps the marks so far. The other rows say that they have none."""
    marks: dict[int, Mark] = {}
    with suppress(KeyboardInterrupt):
        for at, entry in enumerate(tqdm(entries, unit="link", disable=None)):
            marks[at] = mark_whole("" if entry.problem else entry.link, assignment)
    return [Marked.model_construct(**dict(it), mark=marks.get(at)) for at, it in enumerate(entries)]


def _marked(options: Namespace) -> tuple[list[Json], str]:
    if options.epoch is not None:
        raise RefusedError("--epoch cannot be used in marking: each result has its own.")
    assignment = assignment_of(options.assignment)
    if options.data and not assignment:
        raise RefusedError("Marking with --data needs the --assignment that uses it.")
    if assignment:
        assignment = runnable(_on_data(assignment, options))
    for notice in assignment.notices if assignment else ():
        _tell(f"in the assignment, {notice}")
    rows = _mark_all(_entries(options, assignment), assignment)
    measure = measure_of(assignment)
    results = ranked(rows, measure)
    return results, _aligned([in_words(row, measure) for row in results])


def run_code(options: Namespace) -> None:
    values = runnable(_on_data(values_of(options.link), options))
    for notice in values.notices:
        _tell(notice)
    epoch = int(values.texts["epoch"]) if options.epoch is None else options.epoch
    print(program(values, options.library, epoch), end="")


def run_replay(options: Namespace) -> None:
    tune_allocator()
    if not (options.link or options.links):
        raise RefusedError("Give a link, or --links FILE.")
    choices = (options.name_columns, options.link_column, options.header_row, options.names_come)
    if any(choices) and not options.links:
        raise RefusedError("The options that choose a list's columns need --links FILE.")
    is_marking = bool(options.links or options.assignment)
    if is_marking:
        results, words = _marked(options)
    else:
        results = [_replayed(link, options) for link in options.link]
        words = "\n\n".join(map(_told, results))

    rows = results if is_marking else [row for it in results for row in _rows_of(it)]
    if options.csv and options.csv != "-":
        target = Path(options.csv)
        if target.exists() and any(
            given and target.samefile(given) for given in (options.links, options.data)
        ):
            raise RefusedError(f"--csv would overwrite {target}, which is being read.")
        target.write_text(_as_csv(rows), encoding="utf-8-sig")  # Excel needs the mark to see UTF-8
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows pipe cannot take every name
    if options.json:
        print(json.dumps(results, indent=2))
    else:
        print(_printable(_as_csv(rows).rstrip() if options.csv == "-" else words))
    if any(result.get("error") == NOT_MARKED for result in results):
        raise RefusedError("Stopped. Some rows are not marked.")
