"""The options that train a link on a table of your own."""

import argparse
import sys
from pathlib import Path

from dashboard.cli.whole_numbers import whole


def _epoch(text: str) -> int:
    from dashboard.settings.training import MAX_EPOCHS  # noqa: PLC0415 (it loads numpy)

    return whole(0, MAX_EPOCHS)(text)


def add_data_options(command: argparse.ArgumentParser) -> None:
    command.add_argument("--epoch", type=_epoch, help="default: the link's own")
    command.add_argument(
        "--data", type=Path, metavar="FILE", help="train on this CSV, TSV or workbook"
    )
    command.add_argument(
        "--columns",
        metavar="INPUT,...,LABEL",
        help="by name or number; with just the label, every usable column is an input",
    )
    command.add_argument(
        "--learn",
        choices=("classes", "amount"),
        help="how to read a label of numbers; default: classes for up to 10 whole numbers",
    )
    command.add_argument(
        "--positive", default="", metavar="LABEL", help="make this class 1, and the rest class 0"
    )
    command.add_argument(
        "--na",
        choices=("class", "missing"),
        help="what a label such as NA or ? means; default: missing if it is rare",
    )
    command.add_argument(
        "--placeholders",
        choices=("number", "missing"),
        help="what a far-off number such as -999 means; default: missing",
    )


def check_data_options(options: argparse.Namespace) -> None:
    for name in ("columns", "learn", "positive", "na", "placeholders"):
        if getattr(options, name) and not options.data:
            sys.exit(f"foldlab: --{name} needs --data FILE.")
