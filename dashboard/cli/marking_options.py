"""The options of `foldlab replay` that mark a class's work."""

import argparse
import sys
from pathlib import Path

from dashboard.cli.whole_numbers import whole


def _answer(text: str) -> tuple[str, str]:
    key, _, choice = text.partition("=")
    if not (key and choice):
        raise argparse.ArgumentTypeError("give it as the question does, such as order=lower")
    return key, choice


def add_marking_options(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "--links",
        type=Path,
        action="extend",
        nargs="+",
        metavar="FILE",
        help="mark these: lists of names and links, students' files, ZIPs or folders of them",
    )
    command.add_argument(
        "--name-columns", metavar="A,B", help="the list's columns of names, by name or number"
    )
    command.add_argument(
        "--link-column",
        action="append",
        default=[],
        metavar="COLUMN",
        help="the list's column of links, by name or number; repeat it for several",
    )
    command.add_argument("--id-column", metavar="COLUMN", help="the list's ids; 0 for none")
    command.add_argument("--time-column", metavar="COLUMN", help="the list's times; 0 for none")
    command.add_argument(
        "--header-row", type=whole(0, 500), metavar="N", help="the list's header; 0 for none"
    )
    command.add_argument(
        "--names-come",
        choices=("before", "after"),
        help="in free text, where a name's line is beside its link's",
    )
    command.add_argument("--assignment", default="", metavar="LINK", help="the link that was set")
    command.add_argument(
        "--points", default="", metavar="N", help="for meeting the goal; default: the gradebook's"
    )
    command.add_argument(
        "--count", choices=("last", "first"), default="last", help="a lesson's answers that score"
    )
    command.add_argument(
        "--gradebook",
        type=Path,
        metavar="FILE",
        help="Moodle's grading worksheet or Canvas's gradebook, which --csv then gives filled in",
    )
    command.add_argument(
        "--grade-column", default="", metavar="COLUMN", help="in the gradebook, by name or number"
    )
    command.add_argument(
        "--answer",
        type=_answer,
        action="append",
        default=[],
        metavar="KEY=CHOICE",
        help="answer a question that marking has asked; repeat it for several",
    )


def is_marking(options: argparse.Namespace) -> bool:
    if options.command != "replay":
        return False
    columns = options.name_columns, options.link_column, options.id_column, options.time_column
    has_list = options.links or options.gradebook
    if options.group and has_list:
        sys.exit("foldlab: --group is for replaying links, and not for marking a list.")
    if any((*columns, options.header_row, options.names_come)) and not has_list:
        sys.exit("foldlab: The options that choose a list's columns need --links FILE.")
    if options.grade_column and not options.gradebook:
        sys.exit("foldlab: --grade-column needs --gradebook FILE.")
    return bool(has_list or options.assignment or options.points or options.answer)
