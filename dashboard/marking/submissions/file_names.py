"""Whose file is this? Each course site puts a name and an id in the names of files and folders.

>>> senders([File("a.zip/onestudent_LATE_101_5001_result.txt")])[0]
Sender(name='onestudent', kind='Canvas id', id='101', time='5001', is_late=True)
"""

import posixpath
import re
from collections.abc import Sequence
from typing import NamedTuple

from dashboard.marking.submissions import identity
from dashboard.marking.submissions.archives import File

# From mod/assign/classes/downloader.php. For a group it is the group's name and the group's id,
# and the default group has no id.
MOODLE = re.compile(r"(?P<name>.*?)(?:_(?P<id>\d{1,12}))?_assignsubmission_.*")
# From lib/content_zipper.rb. Only a group's name, such as team_1, can end in a number.
CANVAS = re.compile(
    r"(?:(?P<name>(?!late_|anon_)\w*?[^\W\d_]\w*?(?:_\d{1,2})?)_)??(?P<late>late_)?"
    r"(?:(?P<id>\d{1,18})|anon_(?P<anonymous>[a-z0-9]{5}))_"
    r"(?:(?:question_\d+_)?(?P<upload>\d{3,15})_.+|(?:text|link)(?:[-_]\d+)?\.html)",
    re.IGNORECASE,
)
# The assignment's title, the user name, "attempt" in the site's language, and the time. Each
# attempt has a receipt, whose name ends there and whose first line is "Name: NAME (USER NAME)".
BLACKBOARD = re.compile(
    r"(?P<who>.+)_[^\d_]+_(?P<time>\d{4}(?:-\d\d){5})(?:(?P<receipt>\.txt)|_.+)"
)
RECEIPT = re.compile(r"[^:\n]{1,30}: ?(?P<name>[^\n]{1,200}) \([^()\n]+\)")
# The user's and the assignment's numbers, the name, and a time such as "Oct 1, 2026 205 PM".
BRIGHTSPACE = re.compile(r"(?P<id>\d+)-\d+ - (?P<name>.+?) - (?P<time>.*?\d{4}.*?)(?: - .+)?")
# What a file is called when nobody has named it.
NO_NAME = re.compile(
    r"(?:(?:foldlab|my)[-_ ]?)?(?:results?|link|submission|onlinetext|untitled|document|answers?)"
    r"[-_ ]*+\(?\d*\)?",
    re.IGNORECASE,
)
LONGEST, DEEPEST = 255, 8  # characters in a file's name, and folders above it


class Sender(NamedTuple):
    name: str  # empty if the path does not say
    kind: str = ""  # of id, if a course site named the file
    id: str = ""
    time: str = ""  # or the number of the upload
    is_late: bool = False


def _by_site(path: str) -> Sender | None:
    parts = [part[:LONGEST] for part in path.split("/")[-DEEPEST:]]
    for part in parts:
        if found := MOODLE.fullmatch(part):
            return Sender(found["name"].replace("_", " "), identity.MOODLE, found["id"] or "")
        if found := BLACKBOARD.fullmatch(part):
            return Sender("", identity.USER_NAME, found["who"], found["time"])
        if found := BRIGHTSPACE.fullmatch(part):
            time = re.sub(r"(?<= )(\d\d?)(\d\d)(\D*)$", r"\1:\2\3", found["time"])
            return Sender(found["name"], identity.BRIGHTSPACE, found["id"], time)
    # A ZIP's own name, or a folder's above it, could look like Canvas's by chance.
    zips = [at for at, part in enumerate(parts[:-1]) if part.lower().endswith(".zip")]
    for found in filter(None, map(CANVAS.fullmatch, parts[zips[0] + 1 if zips else -1 :])):
        kind = identity.CANVAS if found["id"] else identity.CANVAS_ANONYMOUS
        id = found["id"] or found["anonymous"]
        name = found["name"] or f"Student {id}"
        return Sender(name, kind, id, found["upload"] or "", bool(found["late"]))
    return None


def senders(files: Sequence[File]) -> list[Sender]:
    """Any other file is named by its path, without the folders that all of them share."""
    by_site = [_by_site(file.path) for file in files]
    people = {(sender.name, sender.id) for sender in by_site if sender and sender.name}
    is_anonymous = len(people) > 1 and len({name for name, _ in people}) == 1
    attempts = [sender.id for sender in by_site if sender and sender.kind == identity.USER_NAME]
    title = posixpath.commonprefix(attempts).rpartition("_")[0]
    names = {}
    for file in files:
        attempt = BLACKBOARD.fullmatch(file.name[:LONGEST])
        first_line = RECEIPT.match(file.content[:500].decode(errors="replace"))
        if attempt and attempt["receipt"] and first_line:
            names[attempt["who"]] = first_line["name"]
    shared = len(posixpath.commonprefix([file.path.split("/")[:-1] for file in files]))

    def whole(file: File, sender: Sender | None) -> Sender:
        if not sender:
            parts = [re.sub(r"\.\w{1,8}$", "", part) for part in file.path.split("/")[shared:]]
            return Sender(" / ".join(part for part in parts if not NO_NAME.fullmatch(part)))
        if sender.kind == identity.USER_NAME:
            user = sender.id.removeprefix(f"{title}_")
            return sender._replace(name=names.get(sender.id, user), id=user)
        # Moodle's anonymous marking calls everyone "Participant".
        is_nameless = is_anonymous and sender.kind == identity.MOODLE
        return sender._replace(name=f"{sender.name} {sender.id}") if is_nameless else sender

    return [whole(file, sender) for file, sender in zip(files, by_site, strict=True)]
