"""/overfit: only new points count."""

from dataclasses import replace

from dashboard.catalog import Page
from dashboard.dense.inspection import WeightsOnShow
from dashboard.messages import Json
from dashboard.pages.overfit.model import flagging
from dashboard.pages.overfit.settings import OVERFIT, THRESHOLD
from dashboard.settings.forms import WITH_PANES
from dashboard.settings.setting import Values


def threshold_facts(values: Values, weights: WeightsOnShow) -> Json:
    flags = flagging(weights, values[THRESHOLD])
    return flags.facts() if flags else {}


PAGE = Page(
    __name__,
    replace(WITH_PANES, settings=(*WITH_PANES, *OVERFIT)),
    run_facts=threshold_facts,
)
