"""/backprop: who is to blame?"""

from dashboard.catalog import Page
from dashboard.pages.backprop.exercise import backprop_facts, describe_backprop, exercise_of
from dashboard.pages.backprop.graph import graph_svg
from dashboard.pages.backprop.settings import BACKPROP, new_question_clears_answer
from dashboard.settings.setting import Form

PAGE = Page(
    __name__,
    Form("", BACKPROP, consequences=(new_question_clears_answer,)),
    facts=backprop_facts,
    describe=describe_backprop,
    fact_labels={"gradient_of_w21": "Gradient of w₂₁", "exercise": "New problems"},
    drawing=lambda values: (
        f'<div class="backprop-graph">{graph_svg(exercise_of(values), "")}</div>'
    ),
)
