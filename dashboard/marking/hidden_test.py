"""Which test points a result is scored on, when the assignment may have kept them hidden."""

from dashboard.errors import RefusedError
from dashboard.settings import training as s
from dashboard.settings.assignment import can_draw_secret_points
from dashboard.settings.setting import Values

NEEDS_TEACHERS_LINK = (
    "This is the students' link, and its test points are hidden. Marking needs the teacher's link, "
    "which Share gave with it. If that is lost, open this link and press Share for a new one."
)
STILL_HIDDEN = "Its test points are hidden. To score it, give the teacher's link as the assignment."


def with_key_checked(assignment: Values) -> Values:
    """Students can work out any test points that their own link gives."""
    needs_key = assignment[s.HIDE_TEST] and can_draw_secret_points(assignment)
    if needs_key and assignment[s.TEST_KEY] is None:
        return assignment.refused(NEEDS_TEACHERS_LINK)
    return assignment


def on_test_points(result: Values, assignment: Values | None) -> Values:
    """A key in the result's own link counts for nothing, or students could shop for easy points."""
    if not assignment:
        return result.with_changes(STILL_HIDDEN * result[s.HIDE_TEST])
    if assignment.refusal == NEEDS_TEACHERS_LINK:
        raise RefusedError(NEEDS_TEACHERS_LINK)
    taken = (s.TEST_KEY, s.TEST_POINTS) if assignment[s.HIDE_TEST] else (s.TEST_KEY,)
    return result.with_changes(
        hide_test="0", **{setting.key: assignment.texts[setting.key] for setting in taken}
    )
