"""Which of a student's submissions counts, and how that was decided."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from dashboard.marking.submissions.entries import Entry
from dashboard.marking.submissions.times import Readings, readings

BY_ORDER = "by the order of the list, as {}"
BY_NAME = "They are taken for one student's by the name alone."
UNUSABLE = "Another link from this student could not be marked."


class Standing(NamedTuple):
    counts: bool
    note: str = ""


def _possible_readings(times: Sequence[Readings]) -> list[int]:
    """One date such as 13/01 settles how the whole list is read."""
    dated = [it for it in times if any(it)]
    return [way for way in (0, 1) if all(it[way] for it in dated)] or [0, 1]


def _latest(places: Sequence[int], times: Sequence[Readings], ways: list[int]) -> tuple[int, str]:
    """The place of the latest, and how it was chosen."""
    moments = [[times[at][way] or 0 for at in places] for way in ways]
    complete = [each for each in moments if all(each)]
    if not complete:
        return places[-1], BY_ORDER.format("there are no times to compare")
    winners = {max(zip(each, places, strict=True))[1] for each in complete}
    if len(winners) > 1:
        return places[-1], BY_ORDER.format("the dates could be day first or month first")
    is_tied = complete[0].count(max(complete[0])) > 1
    return winners.pop(), BY_ORDER.format("their times are equal") if is_tied else "by time"


def _others_note(entry: Entry, winner: Entry, is_usable: bool, how: str) -> str:
    whose = "" if entry.name == winner.name else f", under the name “{winner.name}”,"
    if is_usable:
        return f"Does not count: a later submission{whose} does, {how}."
    return f"Does not count: another row of this student's{whose} does."


def standings(entries: Sequence[Entry], usable: Sequence[bool]) -> list[Standing]:
    """Each student's latest counts, of those that are `usable` for the assignment."""
    times = [readings(entry.time) for entry in entries]
    ways, found = _possible_readings(times), [Standing(True)] * len(entries)
    students = defaultdict(list)
    for at, entry in enumerate(entries):
        students[entry.student or at].append(at)
    for places in students.values():
        linked = [at for at in places if entries[at].link]
        rivals = [at for at in places if usable[at]] or linked or places
        best, how = _latest(rivals, times, ways)
        winner, notes = entries[best], []
        if how == "by time":
            how = f"by time ({winner.time})"
        if len(rivals) > 1 and linked:
            notes.append(f"The latest of {len(rivals)} submissions counts, {how}.")
            notes += [BY_NAME] * (not all(entries[at].ids for at in rivals))
        notes += [UNUSABLE] * any(at not in rivals for at in linked)
        for at in places:
            is_rival = at in rivals and bool(linked)
            found[at] = Standing(False, _others_note(entries[at], winner, is_rival, how))
        found[best] = Standing(True, " ".join(notes))
    return found
