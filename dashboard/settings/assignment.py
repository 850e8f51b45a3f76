"""What a teacher adds to a link. None of it changes a result."""

from collections.abc import Iterable
from typing import Any

from dashboard.formats import shorten
from dashboard.settings import links
from dashboard.settings import training as s
from dashboard.settings.goals import MEASURES, Goal
from dashboard.settings.history import from_the_start
from dashboard.settings.kinds import Choice, Flag, MultiChoice, Text, UnusableError
from dashboard.settings.setting import Setting, Values
from engine.data.datasets import DATASETS


def _controls(*settings: Setting[Any]) -> dict[str, str]:
    return {setting.key: setting.label for setting in settings}


# Whatever can be hidden or locked. An element says what it belongs to in its data-part.
PART_GROUPS = {
    "Data": _controls(s.DATA, *s.SAMPLING, s.DATA_SEED) | {"problem": "Kind of data"},
    "Network": _controls(s.HIDDEN)
    | {"hidden": "Layers and neurons", "layers": "Layers alone", "neurons": "Neurons alone"}
    | _controls(s.ACTIVATION, s.OUTPUT, s.INIT, s.SEED)
    | {"weights": "Weight editing"},
    "Features": _controls(s.FEATURES) | dict(s.FEATURES.labels),
    "Training": _controls(s.OPTIMIZER, *s.LIVE, s.ORDER, s.PENALTY, *s.HYPERPARAMETERS, s.STOP),
    "Buttons": {"play": "Play", "step": "Step", "reset": "Reset", "timeline": "Timeline"}
    | _controls(s.SPEED, s.SPACE, s.SHOW_TEST, s.SOLID)
    | {"compare": "Compare", "trials": "Try many seeds", "code": "Code"}
    | {"open": "Open", "save": "Save", "share": "Share"},
}
PARTS = {name: label for group in PART_GROUPS.values() for name, label in group.items()}

MAX_TITLE, MAX_TASK = 100, 600  # characters
TITLE = Setting("title", "Title", Text(MAX_TITLE), "", "The assignment's name.", "view")
TASK = Setting("task", "Instruction", Text(MAX_TASK), "", "What to do.", "view", inline=300)
GOAL = Setting("goal", "Goal", Goal(), "", "The student sees whether it is met.", "view")
# Students tune on the validation points, so those would be no fair way to rank them.
RANKINGS = {name: words for name, words in MEASURES.items() if not name.startswith("validation")}
RANK = Setting(
    "rank", "Rank by", Choice(RANKINGS), "test_loss",
    "How marking orders the results, after those that meet the goal are put first.", "view",
)  # fmt: skip
HIDE = Setting("hide", "Hide", MultiChoice(PARTS), "", "Controls to take away.", "view")
LOCK = Setting("lock", "Lock", MultiChoice(PARTS), "", "Controls to show, but not allow.", "view")
ASSIGNMENT: tuple[Setting[Any], ...] = (TITLE, TASK, GOAL, RANK, HIDE, LOCK)

EMBED = Setting("embed", "Embed", Flag(), "0", "Leave out the menu, for an iframe.", "view")
SET_LINK = Setting(
    "assignment", "Assignment link", Text(330_000), "", "The link that was set.", "view", inline=0
)


def parts_in_words(parts: Iterable[str]) -> str:
    return ", ".join(PARTS.get(part, part.capitalize()) for part in dict.fromkeys(parts))


def can_draw_secret_points(values: Values) -> bool:
    """A table's rows, and the four points of XOR 4, are there for anyone to see."""
    return values[s.DATA] in DATASETS and not DATASETS[values[s.DATA]].size


def loss_goal_locks_output(values: Values) -> Values:
    """Another output unit has another loss, on another scale."""
    if "_loss" not in values.texts[GOAL.key] or "output" in values[HIDE]:
        return values
    return values.with_changes(lock=LOCK.kind.normalise(f"{values.texts[LOCK.key]},output"))


def assignment_link(values: Values, *, keep_training: bool = False, **typed: str) -> str:
    """The link that a teacher sets, which says so if it is cut short.

    `typed` is text for the keys of ASSIGNMENT, and for `embed`. Raises UnusableError, with a
    sentence to show, for any that cannot be used: a goal is never dropped in silence.
    """
    settings = {setting.key: setting for setting in (*ASSIGNMENT, EMBED)}
    values = values.with_changes(result="", embed="0", present="0")
    for key, text in typed.items():
        try:
            values = values.with_changes(**{key: settings[key].kind.normalise(text)})
        except UnusableError as error:
            raise UnusableError(f"{settings[key].label}: “{shorten(text)}” {error}.") from None
    if not keep_training:
        values = values.with_changes(**from_the_start(values, int(values[s.EPOCH])))
    return links.write(loss_goal_locks_output(values), assigned=True)
