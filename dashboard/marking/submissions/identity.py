"""Names and ids, in the forms in which they are compared.

>>> names_agree("onestudent", "Student One"), names_agree("S. One", "One, Student")
(True, True)
>>> names_agree("Student One", "Student Two")
False
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

# The kinds of id that a course site gives. Any other is known by its column's heading.
MOODLE, CANVAS, CANVAS_ANONYMOUS = "Moodle id", "Canvas id", "Canvas anonymous id"
BRIGHTSPACE, USER_NAME, EMAIL = "Brightspace id", "Username", "e-mail address"
SITE_IDS = MOODLE, CANVAS, CANVAS_ANONYMOUS, BRIGHTSPACE

ID_HEADING = re.compile(
    r"(?:your )?(?:(?:student|pupil|user|sis|sis user|sis login|login|integration|canvas) ?)?id"
    r"|(?:your )?(?:student|id|candidate|registration|matriculation) ?(?:number|no|nr|code)"
    r"|user ?name|login|identifier|identifiant|matri[ck]\w*|id-nummer|anmeldename|studentnummer"
    r"|numéro (?:d.identification|(?:d.)?étudiant)|número de id|学号|学籍番号|학번"
)
ADDRESS = re.compile(r"[^\s@]++@[^\s@.]++\.[^\s@]++")
NO_ID = {"anonymous", "none", "n/a", "na", "unknown", "0"}

Words = Annotated[str, Field(max_length=1000)]
Ids = Annotated[dict[Words, Words], Field(max_length=50)]  # by kind


def letters(text: str) -> str:
    """What is left of a name in a file's name: no spaces, punctuation, accents or capitals."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def name_words(name: str) -> list[str]:
    words = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    return re.sub(r"[,._\s-]+", " ", words).split()[:12]


def name_key(name: str) -> str:
    """The same for a whole name in any order, as Canvas writes "One, Student"."""
    return " ".join(sorted(name_words(name)))


def names_agree(one: str, other: str) -> bool:
    """Whether one is the other, shortened or run together. It is enough only beside an id."""
    words = ([*filter(None, map(letters, name_words(name)))] for name in (one, other))
    short, long = sorted(words, key=lambda parts: (len(parts), len("".join(parts))))
    initials = {word[0] for word in long if word not in short}
    is_shortened = bool({*short} & {*long}) and {*short} <= {*long, *initials}
    joined = "".join(short)
    turns = ("".join(long[at:] + long[:at]) for at in range(len(long)))
    return is_shortened or joined in turns


def id_in(text: str, kind: str) -> str:
    """A cell's id in the form that is compared, or "" if it holds none."""
    if kind == CANVAS_ANONYMOUS:  # its capitals matter
        return text
    text = text[:200].strip().casefold()
    if text in NO_ID or not any(map(str.isalnum, text)) or (kind == EMAIL and "@" not in text):
        return ""
    number = re.sub(r"^\D+", "", text) if kind == MOODLE else text.removesuffix(".0")
    return number.lstrip("0") if number.isdecimal() else text  # a spreadsheet drops the zeros


def id_columns(header: Sequence[str], columns: Sequence[Sequence[str]]) -> dict[int, str]:
    """The kind of id in each column that holds one."""
    found: dict[int, str] = {}
    for at, (heading, column) in enumerate(zip(header, columns, strict=True)):
        kind = " ".join(heading.casefold().replace("_", " ").split()).strip(":?*.")
        texts = [text for text in column if id_in(text, kind)]
        # An address that is in every row, such as the teacher's, is nobody's id.
        is_shared = len(set(texts)) == 1 < len(texts) and not re.search("mail|user", kind)
        is_others = is_shared or re.search("partner|teacher|parent", kind)
        is_mail = 2 * sum(bool(ADDRESS.fullmatch(text)) for text in texts) > len(texts)
        if is_mail and not is_others and EMAIL not in found.values():
            found[at] = EMAIL
        elif texts and ID_HEADING.fullmatch(kind) and kind not in found.values():
            found[at] = kind
    return found
