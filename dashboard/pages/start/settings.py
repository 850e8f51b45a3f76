"""The settings of /start."""

from typing import Any

from dashboard.scenes.apples.settings import PICTURES, panels
from dashboard.scenes.own_line import LINE
from dashboard.settings.kinds import Flag, Integer, Number
from dashboard.settings.setting import Setting

MAX_ROUNDS = 30
MEASURE = Number(-1, 1, tuple(tenths / 10 for tenths in range(-10, 11)))

ROUNDS = Setting(
    "rounds", "Rounds of learning", Integer(0, MAX_ROUNDS, tuple(range(MAX_ROUNDS + 1))), "0",
    "How many times the machine has looked at all the apples, and moved its line a little.",
)  # fmt: skip
SWAP = Setting("swap", "Swap the labels", Flag(), "0", "Each apple is given the opposite label.")
COLOUR = Setting("x1", "Colour x₁", MEASURE, "-0.6", "Of a new apple, from green to red.")
SOFTNESS = Setting("x2", "Softness x₂", MEASURE, "0.2", "Of a new apple, from firm to soft.")
OWN_CONTROLS = {
    "line": "The line's sliders",
    "rounds": "The rounds of learning",
    "new": "A new apple",
    "pad": "The writing pad",
}
PANELS = panels("plot,line", PICTURES | OWN_CONTROLS)

START: tuple[Setting[Any], ...] = (*LINE, ROUNDS, SWAP, COLOUR, SOFTNESS, PANELS)
