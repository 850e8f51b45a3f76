"""The `foldlab` command.

Its process lives as long as the server does, so what only its subcommands need is imported on use.
"""
# ruff: noqa: PLC0415

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from dashboard.exports.libraries import LIBRARIES
from dashboard.server.serving import serve
from dashboard.server.workers import usual_workers
from dashboard.settings.kinds import Integer, UnusableError


def _whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            return int(Integer(low, high).normalise(text))
        except UnusableError as error:
            raise argparse.ArgumentTypeError(f"{text} {error}") from None

    return read


def _epoch(text: str) -> int:
    from dashboard.settings.training import MAX_EPOCHS

    return _whole(0, MAX_EPOCHS)(text)


def _add_data_options(command: argparse.ArgumentParser) -> None:
    command.add_argument("--epoch", type=_epoch, help="default: the link's own")
    command.add_argument(
        "--data", type=Path, metavar="FILE", help="train on this CSV, TSV or workbook"
    )
    command.add_argument(
        "--columns",
        metavar="INPUT,...,LABEL",
        help="by name or number; with just the label, or by default, every measurement is an input",
    )
    command.add_argument(
        "--learn",
        choices=("classes", "amount"),
        help="how to read a label of numbers; default: classes for up to 10 whole numbers",
    )
    command.add_argument(
        "--positive", default="", metavar="LABEL", help="make this class 1, and the rest class 0"
    )


def _add_capacity_options(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "site", nargs="?", help="your own server's address; default: start one on this computer"
    )
    command.add_argument("--link", help="a playground link to try, in place of the usual two")
    command.add_argument(
        "--most", type=_whole(1, 1000), default=320, help="the largest class; default: %(default)s"
    )
    command.add_argument(
        "--seconds", type=_whole(1, 120), default=10, help="for each class; default: %(default)s"
    )


def parser() -> argparse.ArgumentParser:
    main = argparse.ArgumentParser(prog="foldlab", description="Serve Foldlab.")
    main.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets the class connect")
    main.add_argument("--port", type=_whole(0, 65535), default=8050, help="default: 8050")
    main.add_argument(
        "--workers",
        type=_whole(1, 256),
        default=os.environ.get("WEB_CONCURRENCY") or str(usual_workers()),
        help="processes; default: WEB_CONCURRENCY, or one a core up to 4, as memory allows",
    )
    main.add_argument("--no-browser", action="store_true", help="do not open a browser")
    commands = main.add_subparsers(dest="command")
    _add_capacity_options(
        commands.add_parser("capacity", help="find how many students a server holds")
    )
    code = commands.add_parser("code", help="print a link's experiment as a training script")
    code.add_argument("link", help="a whole link, or just its path and query")
    code.add_argument("--for", dest="library", choices=LIBRARIES, default="numpy")
    _add_data_options(code)
    sheet = commands.add_parser("sheet", help="check a worksheet, and print its two links")
    sheet.add_argument("file", type=Path, metavar="FILE.md", help="as /write saves it")
    sheet.add_argument(
        "--site", default="http://127.0.0.1:8050", help="your server; default: %(default)s"
    )
    again = commands.add_parser("replay", help="run links, no browser")
    again.add_argument("link", nargs="*", help="a whole link, or just its path and query")
    again.add_argument("--json", action="store_true", help="print a list with an object a link")
    _add_data_options(again)
    again.add_argument(
        "--links",
        type=Path,
        action="extend",
        nargs="+",
        metavar="FILE",
        help="mark these: lists of names and links, students' files, ZIPs or folders of them",
    )
    again.add_argument(
        "--name-columns", metavar="A,B", help="the list's columns of names, by name or number"
    )
    again.add_argument(
        "--link-column",
        action="append",
        default=[],
        metavar="COLUMN",
        help="the list's column of links, by name or number; repeat it for several",
    )
    again.add_argument("--id-column", metavar="COLUMN", help="the list's ids; 0 for none")
    again.add_argument("--time-column", metavar="COLUMN", help="the list's times; 0 for none")
    again.add_argument(
        "--header-row", type=_whole(0, 500), metavar="N", help="the list's header; 0 for none"
    )
    again.add_argument(
        "--names-come",
        choices=("before", "after"),
        help="in free text, where a name's line is beside its link's",
    )
    again.add_argument("--assignment", default="", metavar="LINK", help="the link that was set")
    again.add_argument(
        "--points", default="", metavar="N", help="for meeting the goal; default: the gradebook's"
    )
    again.add_argument(
        "--count", choices=("last", "first"), default="last", help="a lesson's answers that score"
    )
    again.add_argument(
        "--gradebook",
        type=Path,
        metavar="FILE",
        help="Moodle's grading worksheet or Canvas's gradebook, which --csv then gives filled in",
    )
    again.add_argument(
        "--grade-column", default="", metavar="COLUMN", help="in the gradebook, by name or number"
    )
    again.add_argument(
        "--csv", nargs="?", const="-", metavar="FILE", help="write CSV to this file, or print it"
    )
    return main


def _is_marking(options: argparse.Namespace) -> bool:
    if options.command != "replay":
        return False
    columns = options.name_columns, options.link_column, options.id_column, options.time_column
    has_list = options.links or options.gradebook
    if any((*columns, options.header_row, options.names_come)) and not has_list:
        sys.exit("foldlab: The options that choose a list's columns need --links FILE.")
    if options.grade_column and not options.gradebook:
        sys.exit("foldlab: --grade-column needs --gradebook FILE.")
    return bool(has_list or options.assignment or options.points)


def _run_capacity(options: argparse.Namespace) -> None:
    from dashboard.capacity.command import run_capacity  # it loads Dash, which the others do not

    run_capacity(options)


def _run_command(options: argparse.Namespace) -> None:
    from dashboard.playback.messages import BusyError, RefusedError
    from dashboard.tables.isolation import TOO_MUCH
    from dashboard.terminal import run_code, run_replay, run_sheet
    from dashboard.terminal_marking import run_marking

    takes_data = options.command in {"code", "replay"}
    if takes_data and (options.columns or options.learn or options.positive) and not options.data:
        sys.exit("foldlab: --columns, --learn and --positive need --data FILE.")
    runs = {"capacity": _run_capacity, "code": run_code, "replay": run_replay, "sheet": run_sheet}
    run = runs[options.command]
    try:
        (run_marking if _is_marking(options) else run)(options)
    except RefusedError as error:
        sys.exit(f"foldlab: {error}")
    except BusyError:  # with nobody else to wait for, the file itself is the cause
        sys.exit(f"foldlab: {TOO_MUCH}")


def main(arguments: Sequence[str] | None = None) -> None:
    options = parser().parse_args(arguments)
    try:
        if options.command:
            _run_command(options)
        else:
            serve(options.host, options.port, options.workers, not options.no_browser)
    except OSError as error:
        sys.exit(f"foldlab: {error}")
