"""/trials: is it luck?"""

from dash.development.base_component import Component

from dashboard.settings.setting import Values
from dashboard.widgets import controls, experiment, trials
from dashboard.widgets.lesson import lesson
from dashboard.widgets.parts import box


def layout(values: Values) -> Component:
    whole = controls.folded("The experiment", *experiment.essentials(), *experiment.details())
    stage = [
        trials.bar(),
        box("panel design", box("design-grid", *trials.design()), whole),
        trials.results(),
    ]
    return lesson(
        values, "trials", stage, usual=trials.USUAL_VALUES, thumbnails=experiment.thumbnails()
    )
