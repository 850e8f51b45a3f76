"""A list of links that a browser sends."""

from dashboard.marking.marks import assignment_of
from dashboard.marking.ranking import measure_of
from dashboard.marking.roster import entries_of, read_roster
from dashboard.playback.messages import Json, RefusedError
from dashboard.settings.assignment import GOAL, HIDE, LOCK
from dashboard.settings.checks import NEEDS_FILE
from dashboard.settings.goals import MEASURES
from dashboard.settings.setting import Values
from dashboard.tables.isolation import read_isolated
from dashboard.tables.uploads import Supplying


def rules_of(assignment: Values | None) -> str:
    order = f"Ranked by {MEASURES[measure_of(assignment)]}."
    if not assignment:
        return f"No assignment, so no goal and no locks. {order}"
    goal = " and ".join(each.words for each in assignment[GOAL]) or "none"
    locked = ", ".join((*assignment[LOCK], *assignment[HIDE])) or "nothing"
    return " ".join([f"Goal: {goal}. Locked: {locked}. {order}", *assignment.notices])


def roster(request: Supplying) -> Json:
    """`link` is the assignment."""
    assignment = assignment_of(request.link)
    if assignment and assignment.refusal == NEEDS_FILE:
        return {"needsFile": NEEDS_FILE}
    if assignment and assignment.refusal:
        raise RefusedError(f"The assignment: {assignment.refusal}")
    listed = read_isolated(read_roster, request.content)
    entries = [entry.model_dump() for entry in entries_of(listed, assignment)]
    rules = " ".join([listed.words, *listed.notices, rules_of(assignment)])
    return {"entries": entries, "rules": rules, "heavy": True}
