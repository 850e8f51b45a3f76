"""Who is who: which columns hold ids, and which rows are the same student's."""

import re
import unicodedata
from collections.abc import Sequence

from dashboard.playback.caching import digest

# The kinds of id. Any other is known by its column's heading.
MOODLE, CANVAS, EMAIL, ROW_NUMBER = "Moodle id", "Canvas id", "e-mail address", "row number"
SITE_IDS = MOODLE, CANVAS

ID_HEADING = re.compile(
    r"(?:your )?(?:(?:student|pupil|user|sis|sis user|sis login|login|integration|canvas) ?)?id"
    r"|(?:your )?(?:student|id|candidate|registration|matriculation) ?(?:number|no|nr|code)"
    r"|user ?name|login|identifier|identifiant|matri[ck]\w*|id-nummer|anmeldename|studentnummer"
    r"|numéro (?:d.identification|(?:d.)?étudiant)|número de id|学号|学籍番号|학번"
)
ADDRESS = re.compile(r"[^\s@]++@[^\s@.]++\.[^\s@]++")
# "Participant 900", in the site's language. With few letters it is an id such as S900.
PARTICIPANT = re.compile(r"((?=\D{5}|\D{0,4}[^\x00-\x7f])[^\W\d][^\d@]*+)(\d{1,12})")
MOODLE_HEADINGS = {"identifier", "identifiant", "identificador", "identificativo"}
NUMBER = re.compile(r"-?\d{1,9}(?:[.,]\d{1,9})?", re.ASCII)
NO_ID = {"anonymous", "none", "n/a", "na", "unknown", "0"}

Ids = dict[str, str]  # by kind


def name_words(name: str) -> list[str]:
    words = unicodedata.normalize("NFKC", name).casefold()
    return re.sub(r"[,._\s-]+", " ", words).split()


def id_in(text: str, kind: str) -> str:
    """A cell's id in the form that is compared, or "" if it holds none."""
    text = text.strip().casefold()
    if kind == MOODLE and (found := PARTICIPANT.fullmatch(text)):
        return found[2]
    if text in NO_ID or not any(map(str.isalnum, text)) or (kind == EMAIL and "@" not in text):
        return ""
    number = text.removesuffix(".0")  # a spreadsheet adds that, and drops zeros in front
    return number.lstrip("0") if number.isdecimal() else text


def _are_participants(texts: Sequence[str]) -> bool:
    found = [PARTICIPANT.fullmatch(text) for text in texts]
    words = {it[1].strip() if it else None for it in found}
    return len(words) == 1 and None not in words and len(set(texts)) == len(texts)


def repeated_number(texts: Sequence[str]) -> str:
    """As a Moodle worksheet has its maximum grade in every row."""
    return texts[0] if len(set(texts)) == 1 and NUMBER.fullmatch(texts[0]) else ""


def is_anonymous(columns: Sequence[Sequence[str]], ids: dict[int, str]) -> bool:
    """Whether this Moodle worksheet has just a status between its participants and their grades."""
    return (
        ids.get(0) == MOODLE
        and any(map(repeated_number, columns[3:4]))
        and not any(map(str.isalpha, "".join(columns[2])))
    )


def id_columns(
    header: Sequence[str], columns: Sequence[Sequence[str]], names: Sequence[int]
) -> dict[int, str]:
    """The kind of id in each column that holds one. `names` are the columns of names."""
    has_maximum = any(map(repeated_number, columns[3:]))
    found: dict[int, str] = {}
    for at, (heading, column) in enumerate(zip(header, columns, strict=True)):
        texts = [text for text in column if text]
        kind = " ".join(heading.casefold().replace("_", " ").split()).strip(":?*.")
        is_headed = bool(ID_HEADING.fullmatch(kind))
        is_first = at == 0 and has_maximum and bool(kind) and not "".join(texts).islower()
        if (is_first or kind in MOODLE_HEADINGS) and _are_participants(texts):
            kind = MOODLE
        elif 2 * sum(bool(ADDRESS.fullmatch(text)) for text in texts) > len(texts):
            kind = EMAIL
        elif not is_headed:
            continue
        elif len(texts) > 1 and texts == [str(n + 1) for n in range(len(texts))]:
            kind = ROW_NUMBER
        # What many people share, such as their teacher's address, is nobody's id.
        ids = {row: it for row, text in enumerate(column) if (it := id_in(text, kind))}
        people = {tuple(columns[it][row] for it in names) for row in ids}
        is_personal = 2 * len(set(ids.values())) + is_headed > len(people)
        if ids and is_personal and kind not in found.values():
            found[at] = kind
    return found


def _is_same(name: list[str], ids: Ids, other_name: list[str], other_ids: Ids) -> bool:
    shared = [kind for kind in ids if kind in other_ids]
    deciding = [kind for kind in shared if kind in SITE_IDS] or shared
    agreeing = {ids[kind] == other_ids[kind] for kind in deciding}
    if len(agreeing) == 1:
        return agreeing.pop()
    return bool(name) and name == other_name


def students_of(people: Sequence[tuple[str, Ids]]) -> list[str]:
    """For each name and its ids, a key that is the same for the same student.

    Ids decide. A name does, if only one student has it, where there is no id to compare or the ids
    disagree: twins may give one e-mail address, and a student may mistype their number.
    """
    known: dict[str, tuple[list[str], Ids]] = {}
    keys = [""] * len(people)
    for at in sorted(range(len(people)), key=lambda at: not people[at][1]):
        name, ids = name_words(people[at][0]), people[at][1]
        same = [key for key, other in known.items() if _is_same(name, ids, *other)]
        key = same[0] if len(same) == 1 else digest(ids or name or at).hex()[:16]
        first_name, first_ids = known.get(key, (name, {}))
        keys[at], known[key] = key, (first_name, ids | first_ids)
    return keys
