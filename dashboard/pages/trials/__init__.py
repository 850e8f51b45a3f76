"""/trials: many seeds of one experiment."""

from dataclasses import replace

from dashboard.catalog import Page
from dashboard.trials.settings import TRIALS

# The last trial outlives its page, so that Back from one of its runs finds it as it was.
TRIAL_PROGRESS, TRIAL_OUTCOMES, TRIAL_PICTURES = (
    "trial-progress",
    "trial-outcomes",
    "trial-pictures",
)
PAGE = Page(
    __name__,
    replace(TRIALS, path=""),
    for_worksheets=False,
    lasting_stores=(TRIAL_PROGRESS, TRIAL_OUTCOMES, TRIAL_PICTURES),
)
