"""The assignment that /mark is given, and its rules in words."""

from dashboard.errors import RefusedError
from dashboard.marking.marks import assignment_of
from dashboard.marking.ranking import measure_of
from dashboard.messages import Message
from dashboard.settings import links
from dashboard.settings.assignment import GOAL, HIDE, LOCK, parts_in_words
from dashboard.settings.checks import NEEDS_FILE
from dashboard.settings.goals import MEASURES
from dashboard.settings.links import Link
from dashboard.settings.setting import Values
from dashboard.settings.training import HIDE_TEST
from dashboard.tables.points import with_file


class Supplied(Message):
    """An assignment that names a data file, and the same with that file's points in it."""

    link: Link
    whole: Link


def supply_data(link: str, content: bytes) -> Supplied:
    assignment = assignment_of(link)
    if not assignment:
        raise RefusedError("Give the assignment's link first.")
    whole = with_file(assignment, content)
    return Supplied(link=link, whole=links.write(whole, keep_points=True))


def needs_data(link: str) -> bool:
    assignment = assignment_of(link)
    return bool(assignment and assignment.refusal == NEEDS_FILE)


def rules_of(assignment: Values | None) -> str:
    if assignment and assignment.refusal:
        raise RefusedError(f"The assignment: {assignment.refusal}")
    order = f"Ranked by {MEASURES[measure_of(assignment)]}."
    if not assignment:
        return f"No assignment, so no goal and no locks. {order}"
    goal = " and ".join(each.words for each in assignment[GOAL]) or "none"
    locked = parts_in_words([*assignment[LOCK], *assignment[HIDE]]) or "nothing"
    hidden = (
        " Scored on test points that the students could not see." if assignment[HIDE_TEST] else ""
    )
    return " ".join([f"Goal: {goal}. Locked: {locked}. {order}{hidden}", *assignment.notices])


def points_rule(assignment: Values | None) -> str:
    if not assignment:
        return "With no assignment, no result earns points."
    earns = "meets the goal and keeps" if assignment[GOAL] else "keeps"
    return (
        f"A result that {earns} the locks earns the full points, and any other 0. "
        "Without a result, the points stay blank."
    )
