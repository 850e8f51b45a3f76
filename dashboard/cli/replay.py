"""What `foldlab replay`, `code` and `sheet` do and print."""

import csv
import json
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from dashboard.catalog import is_dense
from dashboard.course.worksheets import sheet_links, tidy
from dashboard.dense.data_summary import DATA_NAMES
from dashboard.dense.experiments import runnable
from dashboard.dense.reports import SUMMARY_NAMES, VALIDATION_NAMES
from dashboard.errors import RefusedError
from dashboard.exports.code import program
from dashboard.formats import percent
from dashboard.lesson_format.source import SourceError
from dashboard.messages import Json
from dashboard.replay import any_values_of, data_readouts, run_to
from dashboard.server.allocator import tune_allocator
from dashboard.settings.checks import NEEDS_FILE
from dashboard.settings.comparison import LETTERS
from dashboard.settings.setting import Values
from dashboard.settings.sources import table_in
from dashboard.settings.training import GROUP
from dashboard.tables.cells import MAX_BYTES, text_of
from dashboard.tables.picking import Choice
from dashboard.tables.points import with_file
from dashboard.tables.table import table_of
from dashboard.tables.writing import EXCEL_MARK, as_text
from dashboard.trials.cells import checked_cells, run_whole
from dashboard.trials.settings import EPOCHS, JUDGE, SEEDS, TRIALS
from dashboard.trials.summary import runs_table, summarise
from dashboard.trials.text import HEADINGS, USUAL, cell_words
from engine.data.tables import MAX_INPUTS


def content_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _printable(text: str) -> str:
    """A link's text must not steer the terminal."""
    return "".join(c if c.isprintable() or c == "\n" else "?" for c in text)


def aligned(rows: Sequence[dict[str, str]]) -> str:
    lines = [list(rows[0]), *(list(row.values()) for row in rows)] if rows else []
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def _as_csv(rows: Sequence[Json]) -> str:
    """Links to single runs and to trials give different columns, which pandas lines up."""
    import pandas as pd  # noqa: PLC0415 (it would double the time of every other command)

    cells = [{as_text(name): as_text(cell) for name, cell in row.items()} for row in rows]
    return pd.DataFrame(cells, dtype=object).to_csv(index=False, lineterminator="\n")


def listed(text: str | None) -> list[str]:
    return next(csv.reader([text], skipinitialspace=True)) if text else []


def tell(notice: str) -> None:
    print(_printable(f"foldlab: {notice}"), file=sys.stderr)


def on_data(values: Values, options: Namespace, group: str = "") -> Values:
    if not options.data:
        if values.refusal == NEEDS_FILE:
            raise RefusedError(f"{NEEDS_FILE} Give it with --data FILE.")
        return values
    if not is_dense(values.form):
        raise RefusedError(f"{values.form.path} does not train on a table. Leave out --data.")
    content = content_of(options.data)
    wanted = listed(options.columns)
    if len(wanted) > MAX_INPUTS + 1:
        raise RefusedError(f"--columns has more inputs than the limit of {MAX_INPUTS}.")
    at = [*map(table_of(content).find, wanted)] if wanted else []
    label = at.pop() if at else None
    choice = Choice(
        inputs=tuple(at),
        label=label,
        kind=options.learn,
        positive=options.positive[:200],
        na=options.na,
        placeholders=options.placeholders or "missing",
        group=table_of(content).find(group) if group else None,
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
    values = on_data(any_values_of(link), options, options.group)
    if values.form.path != TRIALS.path:
        group = values.texts[GROUP.key] if options.group and options.data else options.group
        return {"link": link, **run_to(values, options.epoch, group)}
    if options.group:
        raise RefusedError("--group is for one run, and this link is to many seeds.")
    return {"link": link, **_trial(values, options.epoch)}


def _flat(result: Json) -> Json:
    """For a CSV: each group's numbers get columns of their own."""
    groups = result.get("groups", {}).items()
    columns = {f"{name} {key}": number for name, each in groups for key, number in each.items()}
    return {key: value for key, value in result.items() if key != "groups"} | columns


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
        return "\n".join(
            [result["link"], *(f"  note: {notice}" for notice in result["notices"]), *told]
        )
    if "runs" in result:
        rows = [
            {"Runs": row["label"]}
            | {HEADINGS[c]: cell_words(row, c, result["judge"]) for c in USUAL}
            for row in result["summary"]
        ]
        lines = [f"judged by {result['judge']}", *aligned(rows).splitlines()]
    else:
        unused = VALIDATION_NAMES if result["validation_loss"] is None else ()
        lines = [line(name) for name in SUMMARY_NAMES if name not in unused]
    lines += [line(name) for name in DATA_NAMES if result["inputs"]]
    groups = [
        {"group": name} | {key.replace("_", " "): shown(key, each[key]) for key in each}
        for name, each in result.get("groups", {}).items()
    ]
    lines += aligned(groups).splitlines()
    return "\n  ".join([result["link"], *lines, *(f"note: {text}" for text in result["notices"])])


def run_code(options: Namespace) -> None:
    values = runnable(on_data(any_values_of(options.link), options))
    for notice in values.notices:
        tell(notice)
    epoch = int(values.texts["epoch"]) if options.epoch is None else options.epoch
    print(program(values, options.library, epoch), end="")


def check_target(options: Namespace, read: Sequence[Path | None]) -> None:
    target = Path(options.csv or "-")
    if (
        options.csv != "-"
        and target.exists()
        and any(opened and target.samefile(opened) for opened in read)
    ):
        raise RefusedError(f"--csv would overwrite {target}, which is being read.")


def report(
    options: Namespace, results: list[Json], rows: list[Json], words: str, file: bytes | None = None
) -> None:
    """`results` are for --json. --csv gives the `file` if there is one, or else the `rows`."""
    if options.csv and options.csv != "-":
        Path(options.csv).write_bytes(file or (EXCEL_MARK + _as_csv(rows)).encode(errors="replace"))
    if options.json:
        print(json.dumps(results, indent=2))
    elif options.csv != "-":
        print(_printable(words))
    elif file and not sys.stdout.isatty():
        sys.stdout.buffer.write(file)
    else:
        print(_printable("\n".join((text_of(file) if file else _as_csv(rows)).splitlines())))


def run_replay(options: Namespace) -> None:
    tune_allocator()
    if not options.link:
        raise RefusedError("Give a link, or --links FILE.")
    check_target(options, [options.data])
    results = [_replayed(link, options) for link in options.link]
    rows = [_flat(row) for told in results for row in _rows_of(told)]
    report(options, results, rows, "\n\n".join(map(_told, results)))


def run_sheet(options: Namespace) -> None:
    content = content_of(options.file)
    if not content.strip():
        raise RefusedError(f"{options.file} is empty.")
    try:
        found = sheet_links(tidy(text_of(content)))
    except SourceError as error:
        raise RefusedError(_printable(f"{options.file}: {error}")) from None
    for link in found:
        print(options.site.rstrip("/") + link)
