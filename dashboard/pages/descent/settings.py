"""The settings of /descent."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from dashboard.settings import training as s
from dashboard.settings.kinds import Choice, Flag, Integer, MultiChoice, Number, OrWord
from dashboard.settings.setting import Setting, Values
from engine.optimizers import OPTIMIZERS

RULES = {name: OPTIMIZERS[name] for name in ("sgd", "momentum", "adam")}  # that it teaches
REACH = 4  # of the map, each way from 0
MAX_STEPS = 100
RACED_STEPS = 20  # at each rate, in the chart of rates
ON_MAP = Number(-REACH, REACH, tuple(n / 20 for n in range(-20 * REACH, 20 * REACH + 1)))
RATES = (0.001, 0.002, 0.005, 0.008, 0.01, 0.02, *(n / 20 for n in range(1, 25)), 1.5, 2)

PROBLEM = Setting(
    "problem", "Problem",
    Choice({
        "weight": "One weight", "line": "Weight and bias", "valley": "Large inputs",
        "classes": "Two classes", "network": "A slice of a network",
    }),
    "weight", "What is fitted to the twelve points.",
)  # fmt: skip
W = Setting("w", "Weight w", ON_MAP, "0.2", "Where the weight starts, before any step.")
B = Setting("b", "Bias b", ON_MAP, "0", "Where the bias starts, before any step.")
V = Setting("v", "Weight v", ON_MAP, "0", "Where the network's second weight starts.")
RATE = Setting(
    "lr", "Learning rate", Number(0.00001, 10, RATES), "0.2",
    "Each step is this times the slope. Changing it redraws all the steps taken.",
)  # fmt: skip
ADAM_RATE = Setting(
    "adam_lr", "Adam's rate", Number(0.00001, 10, RATES), "0.2",
    "About how far Adam moves each parameter in a step.",
)  # fmt: skip
RULE = replace(s.OPTIMIZER, kind=Choice(s.labels(RULES) | {"race": "All three"}), default="sgd")
BATCH = Setting(
    "batch", "Batch size", OrWord(Integer(1, 12, (1, 2, 3, 4, 6)), "full"), "full",
    "How many of the twelve points each step looks at.",
)  # fmt: skip
SCALE = Setting(
    "scale", "Standardise the input", Flag(), "0",
    "Take off the input's mean, and divide by its standard deviation.",
)  # fmt: skip
STEPS = Setting(
    "steps", "Steps taken", Integer(0, MAX_STEPS, tuple(range(MAX_STEPS + 1))), "0",
    "How many steps have been taken from the start.",
)  # fmt: skip
STOP = Setting(
    "stop",
    "Stop",
    Integer(1, MAX_STEPS),
    "30",
    "The step where Play stops.",
    "view",
    for_browser=str,
)

PANELS = {
    "map": "The loss, from above",
    "log": "The cost of one answer",
    "fit": "The points, and the prediction",
    "curve": "The loss at each weight",
    "bowl": "The loss, in 3D",
    "history": "The loss at each step",
    "rates": "The loss after 20 steps, at each rate",
    "shares": "Each point's share of the loss",
}
EXTRAS = {
    "slope": "The slope",
    "steps": "Play, Step and the rate",
    "optimizer": "Optimizer",
    "rules": "Optimizer and batch",
}
SHOW = Setting(
    "show", "Show", MultiChoice(PANELS | EXTRAS, least=1), "fit,curve",
    "The pictures and controls on show.", "view",
)  # fmt: skip

DESCENT: tuple[Setting[Any], ...] = (
    PROBLEM, W, B, V, RATE, ADAM_RATE, RULE, BATCH, SCALE, STEPS, STOP, SHOW,
)  # fmt: skip


def panels_of(values: Values) -> list[str]:
    """Those that are asked for, and that this problem has. There is always one."""
    problem = values[PROBLEM]
    lacking = {"map", "bowl"} if problem == "weight" else {"curve"}
    lacking |= {"log"} if problem != "classes" else set()
    lacking |= {"rates"} if problem in {"classes", "network"} else set()
    return [name for name in values[SHOW] if name in PANELS.keys() - lacking][:3] or ["fit"]


def new_start_rewinds(_: Values, patch: Mapping[str, str]) -> dict[str, str]:
    return {} if {W.key, B.key, V.key}.isdisjoint(patch) else {STEPS.key: "0"}
