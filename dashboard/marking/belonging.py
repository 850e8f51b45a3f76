"""Whether a link was handed in for this assignment. A result's link repeats what was set."""

from dashboard.errors import RefusedError
from dashboard.formats import shorten
from dashboard.settings.assignment import GOAL, TASK, TITLE
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.setting import Values

IS_ASSIGNMENT = "This is the assignment's link, and not a result. Hand in gives a result."


def _other_assignment(result: Values, assignment: Values) -> str:
    """Under the same title, a teacher can mark with another goal than the one that was set."""
    if result[TITLE]:
        return f"its title is “{result[TITLE]}”" if result[TITLE] != assignment[TITLE] else ""
    if result[GOAL] and set(result[GOAL]) != set(assignment[GOAL]):
        return f"its goal is {' and '.join(each.words for each in result[GOAL])}"
    if result[TASK] and assignment[TASK] and result[TASK] != assignment[TASK]:
        return f"its instruction is “{shorten(result[TASK], 80)}”"
    return ""


def check_belongs(result: Values, assignment: Values) -> None:
    """A link that names no assignment is taken to be for this one, and its locks are checked."""
    if result.form.path not in {PLAYGROUND.path, assignment.form.path}:
        raise RefusedError(
            f"This is a link to another page, {result.form.path}. "
            f"The assignment is on {assignment.form.path}."
        )
    if result.with_changes(test_key="").texts == assignment.with_changes(test_key="").texts:
        raise RefusedError(IS_ASSIGNMENT)
    if why := _other_assignment(result, assignment):
        raise RefusedError(f"This link is for another assignment: {shorten(why, 500)}.")
