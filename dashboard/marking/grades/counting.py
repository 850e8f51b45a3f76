"""Which entries are one student's, and which of them counts."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from dashboard.caching import digest
from dashboard.marking.questions import Questions
from dashboard.marking.submissions.entries import FILE, Entry
from dashboard.marking.submissions.identity import SITE_IDS, letters, name_key, names_agree
from dashboard.marking.submissions.times import WAYS

SAME = {"different": "Different students: each counts", "same": "One student: the latest counts"}
ORDER = "No times say which of a student's rows is later, as for “{}”. Which counts?"
ORDERS = {
    "lower": "The lower: the list is oldest first",
    "higher": "The higher: it is newest first",
}
DATES = "Which submission is later depends on how dates such as “{}” are read. What comes first?"
PARTS = {"day-first": "The day", "month-first": "The month", "year-first": "The year"}
WAITING = "Its points wait for your answer on which submission counts."
BY_NAME = "They are taken for one student's by the name alone."
UNUSABLE = "Another link from this student could not be marked."

Places = list[int]  # in the list of entries


class Standing(NamedTuple):
    counts: bool
    note: str = ""
    is_waiting: bool = False  # for the teacher to say which counts


def _may_be_one(one: Entry, other: Entry, has_same_name: bool) -> bool:
    """Ids decide. The name does where there are none to compare, or only some agree."""
    shared = [kind for kind in one.ids if kind in other.ids]
    deciding = [kind for kind in shared if kind in SITE_IDS] or shared
    agreeing = {one.ids[kind] == other.ids[kind] for kind in deciding}
    is_apart = one.group and other.group and one.group.casefold() != other.group.casefold()
    return agreeing.pop() if len(agreeing) == 1 else has_same_name and not is_apart


def _alike(entries: Sequence[Entry]) -> dict[int, Places]:
    """The entries that may be one student's, by the first of them."""
    names = [name_key(entry.name) for entry in entries]
    alike: dict[int, Places] = {}
    firsts: dict[object, Places] = defaultdict(list)  # by each of their ids, and by their name
    for at in sorted(range(len(entries)), key=lambda at: -len(entries[at].ids)):
        clues = [names[at], *entries[at].ids.items()]
        same = [
            first
            for first in {first for clue in clues for first in firsts[clue]}
            if _may_be_one(entries[at], entries[first], names[at] == names[first])
        ]
        if len(same) == 1:
            alike[same[0]].append(at)
            continue
        alike[at] = [at]
        for clue in clues:
            firsts[clue].append(at)
    return alike


def _students(entries: Sequence[Entry], questions: Questions) -> list[Places]:
    """Twins may give one address, and two students one name, so any difference is asked about."""
    students: list[Places] = []
    for first, places in _alike(entries).items():
        if len(places) == 1:
            students.append(places)
            continue
        known, kinds, labels = entries[first], defaultdict(list), {}
        for at in sorted(places):
            name = known.name if names_agree(known.name, entries[at].name) else entries[at].name
            details = "" if known.ids else entries[at].details
            kind = letters(name + details)
            kinds[kind].append(at)
            labels[kind] = f"“{name}” ({details})" if details else f"“{name}”"
        reason = f"have the same {' and '.join(known.ids) or 'name'}"
        words = f"{' and '.join([*labels.values()][:5])} {reason}. Are they one student?"
        key = f"same-{digest(sorted(kinds)).hex()[:6]}"
        is_one = len(kinds) == 1 or questions.ask(key, words, SAME) == "same"
        students += [sorted(places)] if is_one else kinds.values()
    return students


def _by_time(rivals: dict[int, Entry], ways: set[str], questions: Questions) -> Places:
    """Those that could be the latest, or none until the teacher says how to read the dates."""
    times = {at: entry.time for at, entry in rivals.items()}
    latest = {}
    for way in WAYS:
        if way in ways and all(way in time.readings for time in times.values()):
            newest = max(time.readings[way] for time in times.values())
            latest[way] = [at for at, time in times.items() if time.readings[way] == newest]
    if not latest or len({time.scale for time in times.values()}) > 1:
        return [*rivals]
    if len({tuple(places) for places in latest.values()}) == 1:
        return latest.popitem()[1]
    choices = {way: PARTS[way] for way in WAYS if way in ways}
    return latest.get(questions.ask("dates", DATES.format(times[min(times)].text), choices), [])


def _latest(rivals: dict[int, Entry], ways: set[str], questions: Questions) -> tuple[int, str]:
    """The place of the one that counts, and how that is known, if it is."""
    last_of_row = {-at if entry.row is None else entry.row: at for at, entry in rivals.items()}
    rivals = {at: rivals[at] for at in last_of_row.values()}
    if len({entry.link for entry in rivals.values()}) == 1:
        return min(rivals), "as the last link in its row" if len(rivals) == 1 else "all being alike"
    if not (places := _by_time(rivals, ways, questions)):
        return max(rivals), ""
    if len({rivals[at].link for at in places}) == 1:
        return places[0], f"by time ({rivals[places[0]].time.text})"
    if all(FILE in rivals[at].cells for at in places):
        files = {str(number): rivals[at].cells[FILE] for number, at in enumerate(places, 1)}
        key = f"file-{digest([(rivals[at].name, rivals[at].link) for at in places]).hex()[:6]}"
        answer = questions.ask(key, f"Which file of “{rivals[places[0]].name}” counts?", files)
        return places[int(answer or 0) - 1], "as you chose" if answer else ""
    answer = questions.ask("order", ORDER.format(rivals[places[0]].name), ORDERS)
    return places[0 if answer == "higher" else -1], f"as the {answer} row" if answer else ""


def standings(
    entries: Sequence[Entry], usable: Sequence[bool], questions: Questions
) -> list[Standing]:
    """Each student's latest counts, of those that are `usable` for the assignment."""
    dated = [entry.time.readings for entry in entries if entry.time.readings]
    ways = set(WAYS).intersection(*dated)  # one date such as 13/01 settles how all are read
    found = {}
    for places in _students(entries, questions):
        if len(places) == 1:
            found[places[0]] = Standing(True)
            continue
        linked = [at for at in places if entries[at].link]
        rivals = [at for at in places if usable[at]] or (linked or places)[-1:]
        best, how = _latest({at: entries[at] for at in rivals}, ways, questions)
        notes = [UNUSABLE] if any(at not in rivals for at in linked) else []
        if len(rivals) > 1:
            notes += [f"The latest of {len(rivals)} submissions counts, {how}." if how else WAITING]
            notes += [] if all(entries[at].ids for at in rivals) else [BY_NAME]
        for at in places:
            whose = "this student" if entries[at].name == entries[best].name else entries[best].name
            note = f"Does not count: another submission from {whose} does." if how else WAITING
            found[at] = Standing(False, note)
        found[best] = Standing(True, " ".join(notes), is_waiting=not how)
    return [found[at] for at in range(len(entries))]
