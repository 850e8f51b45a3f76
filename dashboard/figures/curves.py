"""The loss curves. The browser fills in the points as the run plays."""

from dashboard.figures.style import Figure, axis, figure, token


def _curve(name: str, colour: str, dash: str, width: float) -> Figure:
    return {
        "type": "scatter",
        "mode": "lines",
        "name": name,
        "line": {"color": token(colour), "dash": dash, "width": width},
        "hovertemplate": "%{y:.4~g}",
    }


def loss_curves() -> Figure:
    """The browser finds each trace by its name."""
    playhead = {
        "type": "scatter",
        "name": "playhead",
        "mode": "markers",
        "marker": {"color": [token("ink"), token("accent")], "size": 7},
        "hoverinfo": "skip",
        "cliponaxis": False,
    }
    return figure(
        [
            _curve("previous train", "ghost", "solid", 1.5),
            _curve("previous test", "ghost", "4px,3px", 1.5),
            _curve("train", "ink", "solid", 2),
            _curve("test", "accent", "4px,3px", 2),
            playhead,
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
    )
