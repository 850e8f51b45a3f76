"""The loss curves. The browser fills in the points as the run plays."""

from typing import Any

from dashboard.settings.comparison import LETTERS
from dashboard.ui.figures import Figure, axis, figure, token

# Each set's colour and dashes.
SETS = {
    "train": ("ink", "solid"),
    "validation": ("validation", "2px,2px"),
    "test": ("accent", "6px,3px"),
}


def _curve(name: str, colour: str, dash: str, width: float) -> Figure:
    return {
        "type": "scatter",
        "mode": "lines",
        "name": name,
        "line": {"color": token(colour), "dash": dash, "width": width},
        "hovertemplate": "%{y:.4~g}",
    }


def _marks(name: str, marker: Figure, **more: Any) -> Figure:
    plain = {"type": "scatter", "mode": "markers", "hoverinfo": "skip", "cliponaxis": False}
    return plain | {"name": name, "marker": marker} | more


def _lowest(name: str, colour: str) -> Figure:
    edge = {"color": token("surface"), "width": 1}
    return _marks(name, {"color": token(colour), "symbol": "diamond", "size": 12, "line": edge})


def _overfitting() -> Figure:
    """An upright line at the epoch where it began, with its words at the top."""
    return _marks(
        "overfitting",
        {},
        mode="lines+text",
        line={"color": token("bad"), "dash": "2px,3px", "width": 1.5},
        text=["", "\N{EN SPACE}overfitting begins"],
        textposition="bottom right",
        textfont={"color": token("bad")},
    )


def _pane(index: int, letter: str) -> list[Figure]:
    """In a comparison the colour says which pane, and the dashes which set."""
    prefix, colour = f"{letter.lower()}_", f"pane-{letter.lower()}"
    # Each letter has a column of its own, so that curves which end together keep theirs apart.
    text = "\N{EN SPACE}" * 2 * index + letter
    label = {"text": [text], "textposition": "middle right", "textfont": {"color": token(colour)}}
    return [
        *(_curve(prefix + name, colour, dash, 2) for name, (_, dash) in SETS.items()),
        _marks(f"{prefix}playhead", {"color": token(colour)}, mode="markers+text", **label),
        _lowest(f"{prefix}lowest", colour),
    ]


def loss_curves(has_panes: bool, marks_overfitting: bool) -> Figure:
    """The browser finds each trace by its name, and leaves out those that it has no points for."""
    colours = [token(colour) for colour, _ in SETS.values()]
    return figure(
        [
            _curve("previous train", "ghost", "solid", 1.5),
            _curve("previous test", "ghost", "4px,3px", 1.5),
            *(_curve(name, colour, dash, 2) for name, (colour, dash) in SETS.items()),
            _marks("playhead", {"color": colours, "size": 7}),
            _lowest("lowest", "validation"),
            *([_overfitting()] if marks_overfitting else []),
            *(trace for pane in enumerate(LETTERS) if has_panes for trace in _pane(*pane)),
        ],
        xaxis=axis("epoch", fixedrange=True, showgrid=False, automargin=False, hoverformat=",d"),
        yaxis=axis(
            "loss",
            fixedrange=True,
            rangemode="tozero",
            automargin=False,
            nticks=5,
            tickformat=".3~g",
        ),
        hovermode="x unified",
        **({"margin": {"l": 48, "r": 32, "t": 8, "b": 36}} if has_panes else {}),
    )
