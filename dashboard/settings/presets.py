"""What a lesson's steps and experiments set.

There is one rule: each sets everything. A setting takes the value in the block's `set`, or else
the page's default. Only the reader's preferences, what they have made themselves, and a step's
`keep`, are left as they were.
"""

from collections.abc import Collection
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from dashboard.lesson_format.blocks import Challenge, Step, Try
from dashboard.settings import links
from dashboard.settings.setting import Form, Setting, Values

PREFERENCES = {"embed", "pace", "speed", "turn", "tilt", "step"}
PREFERENCES |= {"present", "worksheet", "text"}  # the last two are the page itself, on /sheet
PLAYHEAD = {"epoch", "stage", "progress"}


def preset(values: Values, query: str, keep: Collection[str] = ()) -> Values:
    kept = [(key, text) for key, text in values.texts.items() if key in {*PREFERENCES, *keep}]
    own = [pair for pair in values.changed_texts.items() if pair[0] in values.form.own_keys]
    return links.read_pairs(values.form, dict([*kept, *links.pairs_of(f"?{query}"), *own]).items())


def preset_query(values: Values, without: Collection[str] = ()) -> str:
    """The query that `preset` reads as these values."""
    left_out = {*PREFERENCES, *without}
    kept = {key: text for key, text in values.changed_texts.items() if key not in left_out}
    return urlencode(kept, safe=",:;")


def _steps(form: Form) -> list[Step]:
    return form.lesson.every(Step) if form.lesson else []


def _experiment(form: Form, number: int) -> Try | None:
    found = form.lesson.every(Try) if form.lesson else []
    return found[number] if number < len(found) else None


def position_of(values: Values) -> int:
    """Of the step that these settings name, from 1."""
    assert values.form.lesson
    return values.form.lesson.position_of(values.texts["step"])


def step_of(values: Values) -> Step:
    return _steps(values.form)[position_of(values) - 1]


def step_preset(values: Values) -> Values:
    """The settings for the step that these name."""
    step = step_of(values)
    return preset(values, step.set, [*step.keep, "progress"])


def has_challenge(values: Values) -> bool:
    """Whether the step that these settings name has one."""
    assert values.form.lesson
    _, parts = values.form.lesson.sections().steps[position_of(values) - 1]
    return any(isinstance(part, Challenge) for part in parts)


def experiment_preset(values: Values, number: int) -> Values:
    experiment = _experiment(values.form, number)
    return preset(values, experiment.set) if experiment else values


def challenge_preset(values: Values, number: int) -> Values:
    challenges = values.form.lesson.every(Challenge) if values.form.lesson else []
    return next(
        (preset(values, challenge.set) for challenge in challenges if challenge.id == number),
        values,
    )


def experiment_plays(values: Values, number: int) -> bool:
    experiment = _experiment(values.form, number)
    return bool(experiment and experiment.play)


def unseen_settings(values: Values) -> list[Setting[Any]]:
    """What an experiment or a link has set, that a lesson has no control for."""
    lesson = values.form.lesson
    if not (lesson and lesson.front.controls):
        return []
    seen = {*lesson.front.controls, "changes", *links.OWN_KEYS}
    deciding = (
        setting for setting in values.form if setting.role != "view" and setting.key not in seen
    )
    return [setting for setting in deciding if values.texts[setting.key] != setting.default]


def _step_to_open(form: Form, link: str) -> str:
    """The step whose settings a link stands for, if it has none of its own.

    A lesson's `defaults` can name a later step, for links with settings and no step to open at.
    Its bare link still opens the first, as a worksheet's does.
    """
    pairs = links.pairs_of(link[: links.MAX_CHARACTERS])
    keys = {key for key, _ in pairs if not links.TRACKING.fullmatch(key)}
    if not (_steps(form) and keys <= {"step", "worksheet", "text", "embed", "present"}):
        return ""
    if "step" in keys:
        return links.read(form, link).texts["step"]
    return str(_steps(form)[0].id)


def open_link(form: Form, link: str) -> Values:
    """A link that names a step and nothing else opens with what that step sets."""
    values = links.read(form, link)
    if step := _step_to_open(form, link):
        return replace(step_preset(values.with_changes(step=step)), notices=values.notices)
    return values


def link_to(values: Values) -> str:
    """The link that `open_link` reads as these values, less what `kept_back` gives."""
    values = links.without_secret(values)
    link = links.write(values)
    if not (step := _step_to_open(values.form, link)):
        return link
    address, mark, fragment = link.partition("#")

    def adding(*keys: str) -> str:
        query = "&".join(f"{key}={values.texts[key]}" for key in keys)
        joint = "&" if "?" in address else "?"
        return address + (joint + query if keys else "") + mark + fragment

    own_step = ["step"] if step != values.texts["step"] else []
    opened = open_link(values.form, adding(*own_step))
    return adding(
        *own_step, *(key for key in values.texts if opened.texts[key] != values.texts[key])
    )
