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


def check_data_options(options: argparse.Namespace) -> None:
    if (options.columns or options.learn or options.positive) and not options.data:
        sys.exit("foldlab: --columns, --learn and --positive need --data FILE.")
