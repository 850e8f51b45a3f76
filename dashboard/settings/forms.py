"""Each page's form. Links leave defaults out, so these defaults are part of the link format."""

import re
from collections.abc import Mapping
from dataclasses import replace

from dashboard.lessons.blocks import Step
from dashboard.lessons.course import Lesson, course
from dashboard.settings import geometry as g
from dashboard.settings import viewing as v
from dashboard.settings import worksheets as w
from dashboard.settings.assignment import ASSIGNMENT, EMBED, SET_LINK, loss_goal_locks_output
from dashboard.settings.backprop import BACKPROP, new_question_clears_answer
from dashboard.settings.checks import (
    RUN_CHECKS,
    epoch_within_stop,
    file_is_there,
    settings_follow_data,
)
from dashboard.settings.comparison import COMPARISON, panes_fit_together
from dashboard.settings.descent import DESCENT, new_start_rewinds
from dashboard.settings.links import pairs_of, path_of
from dashboard.settings.overfit import OVERFIT
from dashboard.settings.results import RESULT, WEIGHTS, result_is_whole
from dashboard.settings.setting import Form, Values
from dashboard.settings.sources import inputs_fit_table
from dashboard.settings.start import START
from dashboard.settings.tensorflow import translate
from dashboard.settings.training import PLAYBACK, RUN, SPACE
from dashboard.settings.trials import (
    TRIAL,
    judge_fits_data,
    overrides_are_named,
    values_fit_settings,
    values_follow_choice,
    varied_values_hold,
)

TRAINING_CHECKS = (*RUN_CHECKS, epoch_within_stop)
TRAINER = Form("", (*RUN, *PLAYBACK), checks=TRAINING_CHECKS, consequences=(settings_follow_data,))
WITH_SPACE = replace(TRAINER, settings=(*TRAINER, SPACE, v.STAGE, v.PACE, *v.CAMERA))
WITH_PANES = Form("", (*RUN, *COMPARISON, *PLAYBACK), checks=(*TRAINING_CHECKS, panes_fit_together))


def start_opens_trained(values: Values, patch: Mapping[str, str]) -> dict[str, str]:
    """Choosing one of /inside's starts shows it as its card does."""
    return {"epoch": values.form.setting("epoch").default} if "init" in patch else {}


# The settings of each module in dashboard/pages that a lesson can name as its scene.
SCENES = {
    "lesson": TRAINER,
    "inside": replace(TRAINER, consequences=(settings_follow_data, start_opens_trained)),
    "classes": replace(WITH_SPACE, settings=(*WITH_SPACE, *g.SCORES)),
    "digits": WITH_SPACE,
    "overfit": replace(WITH_PANES, settings=(*WITH_PANES, *OVERFIT)),
    "start": Form("", START),
    "neuron": Form("", (*g.NEURON, *g.LOOK, *v.CAMERA, g.FED_APPLE, g.NEURON_PANELS)),
    "xor": Form(
        "",
        (
            g.MODEL,
            *g.NEURON,
            *g.MATRIX,
            g.RELU,
            g.LIFT,
            g.THIRD,
            *g.LOOK,
            *v.CAMERA,
            g.FED_APPLE,
            g.XOR_PANELS,
        ),
        consequences=(g.view_follows_model,),
    ),
    "matrix": Form(
        "",
        (*g.MATRIX, g.SCOPE, g.APPLE, v.STAGE, v.PACE, g.MATRIX_PANELS),
        consequences=(g.new_vector_rewinds,),
    ),
    "descent": Form("", (*DESCENT, *v.CAMERA), consequences=(new_start_rewinds,)),
    "backprop": Form("", BACKPROP, consequences=(new_question_clears_answer,)),
    "text": Form("", ()),
    "bend": Form("", (v.PROGRESS, v.PACE, *v.CAMERA, *g.LINE)),
    "trials": Form(
        "",
        (*RUN, *TRIAL),
        checks=(*RUN_CHECKS, values_fit_settings, judge_fits_data, overrides_are_named),
        consequences=(settings_follow_data, values_follow_choice, varied_values_hold),
    ),
}

HOME = Form("/", (EMBED,))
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
        loss_goal_locks_output,
    ),
    foreign=translate,
    consequences=(settings_follow_data,),
)
COMPARE = replace(WITH_PANES, path="/compare", settings=(*WITH_PANES, v.PRESENT, EMBED))
MARK = Form("/mark", (SET_LINK, EMBED))
GLOSSARY = Form("/glossary", (EMBED,))
WRITE = Form("/write", (EMBED,))
SHEET = Form(w.SHEET_PATH, (w.WORKSHEET, EMBED, w.TEXT))  # a worksheet adds its scene's settings
HANDED_IN = Form(w.ANSWERS_PATH, (w.HANDED, EMBED, w.WORK))


def form_for(lesson: Lesson) -> Form:
    if lesson.front.scene in {"playground", "compare"}:
        return PLAYGROUND if lesson.front.scene == "playground" else COMPARE
    scene, steps = SCENES[lesson.front.scene], len(lesson.every(Step))
    tour = [v.tour_step(steps)] if steps else []
    return replace(
        scene,
        path=lesson.path,
        lesson=lesson,
        settings=(*tour, *scene.settings, v.PRESENT, EMBED),
        defaults=dict(pairs_of(f"?{lesson.front.defaults}")),
    )


FORMS = {
    form.path: form
    for form in (HOME, *map(form_for, course().values()), GLOSSARY, WRITE, SHEET, HANDED_IN, MARK)
}
TRIALS = FORMS["/trials"]


def on_this_server(link: str) -> str:
    """A link from any host, as a relative one. With no page of ours it goes to the playground."""
    path, rest = path_of(link), re.search("[?#].*", link, re.DOTALL)
    return (path if path in FORMS and path != "/" else PLAYGROUND.path)[1:] + (
        rest[0] if rest else ""
    )
