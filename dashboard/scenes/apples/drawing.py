"""How one apple looks. Its skin shows its colour, and its spots how soft it is."""

from colorsys import hls_to_rgb
from typing import NamedTuple

import numpy as np

from dashboard.ui.templates import render

HUES = {-1: 100, -0.4: 82, 0: 38, 0.4: 10, 1: -4}  # in degrees, by colour x1
SPOTS_FROM = (0.05, 0.35, 0.7)  # the softness at which each appears


class DrawnApple(NamedTuple):
    skin: str
    spots: int
    label: int | None  # None if nobody has tasted it


def skin_of(colour: float) -> str:
    hue = np.interp(colour, list(HUES), list(HUES.values()))
    return "#" + "".join(
        f"{round(255 * part):02x}" for part in hls_to_rgb(hue / 360 % 1, 0.46, 0.68)
    )


def drawn_apple(colour: float, softness: float, label: int | None = None) -> DrawnApple:
    return DrawnApple(skin_of(colour), sum(softness > least for least in SPOTS_FROM), label)


def apple_svg(drawn: DrawnApple) -> str:
    return render("scenes/apples/apple.jinja", drawn=drawn)
