"""The `foldlab` command.

Its process lives as long as the server does, so what only its subcommands need is imported on use.
"""
# ruff: noqa: PLC0415

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from dashboard.classroom.teacher_key import make_teacher_key
from dashboard.cli.data_options import add_data_options, check_data_options
from dashboard.cli.marking_options import add_marking_options, is_marking
from dashboard.cli.whole_numbers import whole
from dashboard.exports.libraries import LIBRARIES
from dashboard.server.serving import serve
from dashboard.server.workers import usual_workers

SITE = "http://127.0.0.1:8050"


def _add_capacity_options(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "site", nargs="?", help="your own server's address; default: start one on this computer"
    )
    command.add_argument("--link", help="a playground link to try, in place of the usual two")
    command.add_argument(
        "--most", type=whole(1, 1000), default=320, help="the largest class; default: %(default)s"
    )
    command.add_argument(
        "--seconds", type=whole(1, 120), default=10, help="for each class; default: %(default)s"
    )


def _add_classes_options(command: argparse.ArgumentParser) -> None:
    actions = command.add_subparsers(dest="action")
    actions.add_parser("list", help="every class, with its code; this is the default")
    actions.add_parser("key", help="print the teacher key")
    export = actions.add_parser("export", help="print all that is kept of a class, as JSON")
    delete = actions.add_parser("delete", help="delete a class and all its work")
    delete.add_argument("--yes", action="store_true", help="do not ask first")
    link = actions.add_parser("link", help="print a new link to a class; the old one stops working")
    link.add_argument("--site", default=SITE, help="your server; default: %(default)s")
    for action in (export, delete, link):
        action.add_argument("code", help="the class's code")


def parser() -> argparse.ArgumentParser:
    main = argparse.ArgumentParser(prog="foldlab", description="Serve Foldlab.")
    main.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets the class connect")
    main.add_argument("--port", type=whole(0, 65535), default=8050, help="default: 8050")
    main.add_argument(
        "--workers",
        type=whole(1, 256),
        default=usual_workers(),
        help="processes; default: WEB_CONCURRENCY, or one a core up to 4, as memory allows",
    )
    main.add_argument("--no-browser", action="store_true", help="do not open a browser")
    main.add_argument(
        "--dev", action="store_true", help="reload at each saved file, and show errors"
    )
    commands = main.add_subparsers(dest="command")
    _add_capacity_options(
        commands.add_parser("capacity", help="find how many students a server holds")
    )
    _add_classes_options(commands.add_parser("classes", help="list, export and delete classes"))
    code = commands.add_parser("code", help="print a link's experiment as a training script")
    code.add_argument("link", help="a whole link, or just its path and query")
    code.add_argument("--for", dest="library", choices=LIBRARIES, default="numpy")
    add_data_options(code)
    sheet = commands.add_parser("sheet", help="check a worksheet, and print its two links")
    sheet.add_argument("file", type=Path, metavar="FILE.md", help="as /write saves it")
    sheet.add_argument("--site", default=SITE, help="your server; default: %(default)s")
    again = commands.add_parser("replay", help="run links, no browser")
    again.add_argument("link", nargs="*", help="a whole link, or just its path and query")
    again.add_argument("--json", action="store_true", help="print a list with an object a link")
    add_data_options(again)
    again.add_argument(
        "--group", default="", metavar="COLUMN", help="also score each value of a table's column"
    )
    add_marking_options(again)
    again.add_argument(
        "--csv", nargs="?", const="-", metavar="FILE", help="write CSV to this file, or print it"
    )
    return main


def _run_capacity(options: argparse.Namespace) -> None:
    from dashboard.cli.capacity.command import run_capacity

    run_capacity(options)


def _run_classes(options: argparse.Namespace) -> None:
    from dashboard.cli.classes import run_classes

    run_classes(options)


def _run_command(options: argparse.Namespace) -> None:
    from dashboard.cli.marking import run_marking
    from dashboard.cli.replay import run_code, run_replay, run_sheet
    from dashboard.errors import BusyError, RefusedError
    from dashboard.tables.isolation import TOO_MUCH

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # on Windows, a pipe would lose names
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    if options.command in {"code", "replay"}:
        check_data_options(options)
    runs = {
        "capacity": _run_capacity,
        "classes": _run_classes,
        "code": run_code,
        "replay": run_replay,
        "sheet": run_sheet,
    }
    run = runs[options.command]
    try:
        (run_marking if is_marking(options) else run)(options)
    except RefusedError as error:
        sys.exit(f"foldlab: {error}")
    except BusyError:  # with nobody else to wait for, the file itself is the cause
        sys.exit(f"foldlab: {TOO_MUCH}")


def _serve(options: argparse.Namespace) -> None:
    """The teacher key goes after a #, which a browser sends to no server and so to no log."""
    key = make_teacher_key()
    opening = f"#teacher-key={quote(key, safe='')}" if key else ""
    serve(
        options.host,
        options.port,
        options.workers,
        None if options.no_browser else opening,
        options.dev,
    )


def main(arguments: Sequence[str] | None = None) -> None:
    options = parser().parse_args(arguments)
    try:
        if options.command:
            _run_command(options)
        else:
            _serve(options)
    except OSError as error:
        sys.exit(f"foldlab: {error}")
