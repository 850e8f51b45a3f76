"""What the lessons' own pictures are made from. No Dash."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from markupsafe import Markup

from dashboard.description import Description
from dashboard.formats import figure, probability
from dashboard.settings.kinds import Choice
from dashboard.settings.setting import Setting, Values
from dashboard.trainer.models import trained_parameters
from dashboard.ui.templates import macros
from engine import Array

PARTS = macros("scenes/drawn/parts.jinja")
SHADES = 8


class Picture(NamedTuple):
    html: str
    description: Description

    @property
    def on_paper(self) -> str:
        return f'<div class="drawn" inert>{self.html}</div>'


def trained_drawing(picture_of: Callable[[Values, Array], Picture]) -> Callable[[Values], str]:
    """For a page's `drawing`."""
    return lambda values: picture_of(values, trained_parameters(values)).on_paper


# While the player has yet to catch up.
TRAINING = Picture(PARTS.note("Training…"), Description("Training…", [], []))


def picture_setting(names: Mapping[str, str]) -> Setting[str]:
    """The first is the default."""
    return Setting(
        "picture", "Picture", Choice(names), next(iter(names)), "What is on show.", "view"
    )


def _paths(strengths: Array, colour: str) -> str:
    """One path for each shade, which is far shorter than a square for each pixel."""
    shades = np.round(SHADES * np.minimum(strengths, 1)).astype(int)
    paths = []
    for shade in np.unique(shades[shades > 0]).tolist():
        places = np.argwhere(shades == shade).tolist()
        dashes = "".join(f"M{column} {row}.5h1" for row, column in places)
        paths.append(f'<path class="{colour}" opacity="{shade / SHADES}" d="{dashes}"/>')
    return "".join(paths)


def _on_paper(shape: tuple[int, ...], paths: str) -> Markup:
    paper = f'<rect class="paper" width="{shape[1]}" height="{shape[0]}"/>'
    return Markup(f'<g class="pixel-grid">{paper}{paths}</g>')


def inked(values: Array, colour: str = "ink") -> Markup:
    """SVG for (rows, columns) of numbers from 0 to 1, a unit to a pixel."""
    return _on_paper(values.shape, _paths(values, colour))


def signed(values: Array) -> Markup:
    """The same for numbers of either sign and any size. The largest gets the full colour."""
    strengths = values / (np.abs(values).max() or 1)
    return _on_paper(values.shape, _paths(strengths, "positive") + _paths(-strengths, "negative"))


def as_table(words: str, values: Array, places: int = 2) -> Description:
    """A grid of numbers, with its rows and columns counted from 1."""
    head = ["Row", *(f"Column {n}" for n in range(1, values.shape[1] + 1))]
    rows = [
        [str(n), *(figure(round(value, places), places) for value in row)]
        for n, row in enumerate(values.tolist(), 1)
    ]
    return Description(words, head, rows)


def as_list(words: str, what: str, shares: Sequence[tuple[str, float]]) -> Description:
    """The rows of a picture of bars."""
    rows = [[name, probability(share)] for name, share in shares]
    return Description(words, [what, "Probability"], rows)
