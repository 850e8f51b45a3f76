"""Whose file is this? Moodle and Canvas put a name and an id in the names of files and folders.

>>> senders(["a.zip/Student One_900_assignsubmission_file/result.txt"])[0][:3]
('Student One', 'Moodle id', '900')
>>> senders(["a.zip/onestudent_LATE_101_5001_result.txt"])[0]
Sender(name='onestudent', kind='Canvas id', id='101', is_late=True, upload=5001)
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from dashboard.marking.submissions.identity import CANVAS, MOODLE

MOODLE_NAME = re.compile(r"(?P<name>.*?)_(?P<id>\d{1,12})_assignsubmission_.*")
CANVAS_NAME = re.compile(
    r"(?:(?P<name>(?!late_)[^\W\d_][^_]*?(?:_[^\d_]+?)??)_)??(?P<late>late_)?(?P<id>\d{1,18})_"
    r"(?:(?:question_\d+_)?(?P<upload>\d{3,18})_.+|(?:text|link)(?:[-_]\d+)?\.html)",
    re.IGNORECASE,
)
# What a file is called when nobody has named it.
NO_NAME = re.compile(
    r"(?:(?:foldlab|my)[-_ ]?)?(?:results?|link|submission|onlinetext|untitled|document|answers?)"
    r"[-_ ]*\(?\d*\)?",
    re.IGNORECASE,
)
LONGEST = 255  # characters in a file's name


class Sender(NamedTuple):
    name: str  # empty if the path does not say
    kind: str = ""  # of id
    id: str = ""
    is_late: bool = False
    upload: int = 0  # Canvas numbers its uploads in order


def _by_site(path: str) -> Sender | None:
    parts = [part[:LONGEST] for part in path.split("/")]
    for found in filter(None, map(MOODLE_NAME.fullmatch, parts)):
        return Sender(found["name"].replace("_", " "), MOODLE, found["id"])
    # A ZIP's own name, or a folder's above it, could look like Canvas's by chance.
    inside = next((at + 1 for at, it in enumerate(parts[:-1]) if it.lower().endswith(".zip")), -1)
    for found in filter(None, map(CANVAS_NAME.fullmatch, parts[inside:])):
        name, upload = found["name"] or f"Student {found['id']}", int(found["upload"] or 0)
        return Sender(name, CANVAS, found["id"], bool(found["late"]), upload)
    return None


def _by_path(path: str, shared: list[str]) -> Sender:
    parts = [re.sub(r"\.\w{1,8}$", "", part) for part in path.split("/")[len(shared) :]]
    return Sender(" / ".join(part for part in parts if not NO_NAME.fullmatch(part)))


def senders(paths: Sequence[str]) -> list[Sender]:
    """Any other file is named by its path, without the folders that all of them share."""
    found = [_by_site(path) for path in paths]
    names = defaultdict(set)
    for sender in filter(None, found):
        names[sender.kind, sender.id].add(sender.name)
    # one_2026_1001_a.txt and two_2026_1001_a.txt only look like Canvas's: an id has one name.
    found = [
        None if it and it.kind == CANVAS and len(names[CANVAS, it.id]) > 1 else it for it in found
    ]
    from_site = {(it.name, it.id) for it in found if it}
    if len(from_site) > 1 and len({name for name, _ in from_site}) == 1:
        # Anonymous marking calls everyone "Participant".
        found = [it and it._replace(name=f"{it.name} {it.id}") for it in found]
    folders = [path.split("/")[:-1] for path in paths]
    shared = list(posixpath.commonprefix(folders))
    return [it or _by_path(path, shared) for it, path in zip(found, paths, strict=True)]
