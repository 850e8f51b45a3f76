"""The `foldlab` command."""

import argparse
import logging
import sys
import threading
import webbrowser
from collections.abc import Callable, Sequence
from pathlib import Path

from waitress.server import create_server

from dashboard.playback.messages import RefusedError
from dashboard.settings.kinds import Integer, UnusableError
from dashboard.settings.training import MAX_EPOCHS
from dashboard.terminal import run_replay


def _whole(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            return int(Integer(low, high).normalise(text))
        except UnusableError as error:
            raise argparse.ArgumentTypeError(f"{text} {error}") from None

    return read


def parser() -> argparse.ArgumentParser:
    main = argparse.ArgumentParser(prog="foldlab", description="Serve Foldlab.")
    main.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets the class connect")
    main.add_argument("--port", type=_whole(0, 65535), default=8050, help="default: 8050")
    main.add_argument("--no-browser", action="store_true", help="do not open a browser")
    again = main.add_subparsers(dest="command").add_parser("replay", help="run links, no browser")
    again.add_argument("link", nargs="*", help="a whole link, or just its path and query")
    again.add_argument("--epoch", type=_whole(0, MAX_EPOCHS), help="default: the link's own")
    again.add_argument("--json", action="store_true", help="print a list with an object a link")
    again.add_argument("--data", type=Path, metavar="FILE", help="train on this CSV, TSV or XLSX")
    again.add_argument(
        "--columns",
        metavar="X,Y,LABEL",
        help="by name or number; default: the first two numeric columns and the last",
    )
    again.add_argument("--positive", default="", metavar="LABEL", help="the label of class 1")
    again.add_argument(
        "--links", type=Path, metavar="FILE", help="mark this list of names and links"
    )
    again.add_argument("--assignment", default="", metavar="LINK", help="the link that was set")
    again.add_argument(
        "--csv", nargs="?", const="-", metavar="FILE", help="write CSV to this file, or print it"
    )
    return main


def serve(host: str, port: int, open_browser: bool) -> None:
    from dashboard.app import app, server  # noqa: PLC0415 - replay starts faster without Dash

    try:
        listener = create_server(server, host=host, port=port, connection_limit=500)
    except (OSError, ValueError) as error:
        raise RefusedError(f"Cannot serve on {host} port {port}: {error}") from None
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short queue is normal
    shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    port = getattr(listener, "effective_port", port)
    address = f"http://{f'[{shown}]' if ':' in shown else shown}:{port}"
    address += app.config.routes_pathname_prefix
    print(f"Foldlab is at {address} (Ctrl+C stops it)", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    listener.run()


def main(arguments: Sequence[str] | None = None) -> None:
    options = parser().parse_args(arguments)
    try:
        if options.command == "replay":
            run_replay(options)
        else:
            serve(options.host, options.port, not options.no_browser)
    except (RefusedError, OSError) as error:
        sys.exit(f"foldlab: {error}")
