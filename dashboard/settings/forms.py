"""The forms of a dense network's run. Links leave defaults out, so those are part of the format."""

from dataclasses import replace

from dashboard.settings import viewing as v
from dashboard.settings.assignment import ASSIGNMENT, EMBED, loss_goal_locks_output
from dashboard.settings.checks import (
    RUN_CHECKS,
    epoch_within_stop,
    file_is_there,
    settings_follow_data,
)
from dashboard.settings.comparison import COMPARISON, panes_fit_together
from dashboard.settings.groups import group_fits_table
from dashboard.settings.results import RESULT, WEIGHTS, result_is_whole
from dashboard.settings.setting import Form
from dashboard.settings.sources import inputs_fit_table
from dashboard.settings.tensorflow import translate
from dashboard.settings.training import CARD, PLAYBACK, RUN, SPACE

TRAINING_CHECKS = (*RUN_CHECKS, epoch_within_stop)
TRAINER = Form("", (*RUN, *PLAYBACK), checks=TRAINING_CHECKS, consequences=(settings_follow_data,))
WITH_SPACE = replace(TRAINER, settings=(*TRAINER, SPACE, v.STAGE, v.PACE, *v.CAMERA))
WITH_PANES = Form("", (*RUN, *COMPARISON, *PLAYBACK), checks=(*TRAINING_CHECKS, panes_fit_together))


PLAYGROUND = Form(
    "/playground",
    (
        RESULT,
        *RUN,
        *PLAYBACK,
        SPACE,
        v.STAGE,
        v.PACE,
        *v.CAMERA,
        *CARD,
        *ASSIGNMENT,
        v.PRESENT,
        EMBED,
        WEIGHTS,
    ),
    defaults={"stage": "20"},
    checks=(
        file_is_there,
        inputs_fit_table,
        result_is_whole,
        *TRAINING_CHECKS,
        group_fits_table,
        loss_goal_locks_output,
    ),
    foreign=translate,
    consequences=(settings_follow_data,),
)
COMPARE = replace(WITH_PANES, path="/compare", settings=(*WITH_PANES, v.PRESENT, EMBED))
