"""Each page's form. Links leave defaults out, so these defaults are part of the link format."""

import re
from typing import Any

from dashboard.settings import geometry as g
from dashboard.settings import viewing as v
from dashboard.settings.assignment import ASSIGNMENT, EMBED, SET_LINK, loss_goal_locks_output
from dashboard.settings.checks import RUN_CHECKS, epoch_within_stop
from dashboard.settings.links import path_of
from dashboard.settings.results import RESULT, WEIGHTS, result_is_whole
from dashboard.settings.setting import Form, Setting
from dashboard.settings.tensorflow import translate
from dashboard.settings.training import PLAYBACK, RUN, SPACE
from dashboard.settings.trials import TRIAL, judge_fits_data, values_fit_settings

TRAINING_CHECKS = (*RUN_CHECKS, epoch_within_stop)


def lesson(path: str, *settings: Setting[Any], **defaults: str) -> Form:
    return Form(path, (*settings, v.ANSWERS, EMBED), defaults)


def training(path: str, *settings: Setting[Any], **defaults: str) -> Form:
    return Form(path, (*RUN, *PLAYBACK, *settings, EMBED), defaults, TRAINING_CHECKS)


HOME = Form("/", (EMBED,))
NEURON = lesson("/neuron", *g.NEURON, *g.LOOK, *v.CAMERA, turn="12")
XOR = lesson("/xor", g.MODEL, *g.NEURON, g.LIFT, g.THIRD, *g.LOOK, *v.CAMERA, turn="-20")
MATRIX = lesson("/matrix", *g.MATRIX, g.SCOPE, g.APPLE, v.STAGE, v.PACE)
SHAPES = training("/shapes", v.ANSWERS, data="rings", hidden="4", activation="relu")
MLP = training(
    "/mlp", v.tour_step(4), v.ANSWERS,
    data="rings", points="150", test_points="150", activation="relu", optimizer="sgd", lr="0.5",
    speed="30", show_test="0",
)  # fmt: skip
BEND = lesson("/bend", v.tour_step(17), v.PROGRESS, v.PACE, *v.CAMERA, turn="-18", tilt="16")
INSIDE = training("/inside", v.tour_step(8), v.ANSWERS, epoch="300", show_test="0")
PLAYGROUND = Form(
    "/playground",
    (RESULT, *RUN, *PLAYBACK, SPACE, v.STAGE, v.PACE, *v.CAMERA, *ASSIGNMENT, EMBED, WEIGHTS),
    defaults={"stage": "20"},
    checks=(result_is_whole, *TRAINING_CHECKS, loss_goal_locks_output),
    foreign=translate,
)
TRIALS = Form(
    "/trials",
    (*RUN, *TRIAL, v.ANSWERS, EMBED),
    checks=(*RUN_CHECKS, values_fit_settings, judge_fits_data),
)
MARK = Form("/mark", (SET_LINK, EMBED))

FORMS = {
    form.path: form
    for form in (HOME, NEURON, XOR, MATRIX, SHAPES, MLP, BEND, INSIDE, PLAYGROUND, TRIALS, MARK)
}


def on_this_server(link: str) -> str:
    """A link from any host, as a relative one. With no page of ours it goes to the playground."""
    path, rest = path_of(link), re.search("[?#].*", link, re.DOTALL)
    return (path if path in FORMS and path != "/" else PLAYGROUND.path)[1:] + (
        rest[0] if rest else ""
    )
