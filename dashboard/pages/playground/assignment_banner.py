"""An assignment's title, instruction and goal. It goes inside a trainer."""

from dash import html
from dash.development.base_component import Component

from dashboard.settings.assignment import GOAL, TASK, TITLE
from dashboard.settings.setting import Values
from dashboard.settings.training import HIDE_TEST, TEST_KEY, VALIDATION
from dashboard.trainer.components import Readout
from dashboard.ui.markup import box

HIDDEN = "The test points are hidden until marking."
GUIDE = " The validation scores are your guide."
TEACHERS = (
    "You opened the teacher's link, which holds the secret for the test points. Do not give it to "
    "students. The address bar, Copy link, Hand in and Save leave the secret out, and Share gives "
    "both links again."
)
AT_MARKING = ", judged at marking"


def assignment_banner(values: Values) -> Component | None:
    title, task, goal = values[TITLE], values[TASK], values[GOAL]
    is_teachers = values[TEST_KEY] is not None
    if not (title or task or goal or is_teachers):
        return None
    hidden = values[HIDE_TEST]
    note = HIDDEN + (GUIDE if values[VALIDATION] else "")
    words = box(
        "",
        html.H1(title or "Assignment"),
        html.P(task) if task else None,
        html.P(note, className="hint") if hidden else None,
        html.P(TEACHERS, className="teachers-only", role="note") if is_teachers else None,
    )
    conditions = [
        html.Li(
            [
                Readout(name=f"goal{n}"),
                each.words + (AT_MARKING if hidden and each.needs_test else ""),
            ]
        )
        for n, each in enumerate(goal)
    ]
    verdict = box("goal result", Readout(name="goal", role="status"), html.Ul(conditions))
    return html.Section([words, *([verdict] if goal else [])], className="panel assignment")
