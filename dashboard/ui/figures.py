"""What Plotly's figures share. They are dictionaries: a go.Figure would carry a 7 kB template."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

Figure = dict[str, Any]

TRANSPARENT: Figure = {"paper_bgcolor": "rgba(0,0,0,0)", "plot_bgcolor": "rgba(0,0,0,0)"}
THEMES = ("light", "dark")
TOKENS = Path(__file__).parent / "css/tokens.css"


def token(name: str) -> str:
    """A colour or font from the stylesheet."""
    return f"var(--{name})"


def axis(title: str, **more: Any) -> Figure:
    return {
        "title": {"text": title, "standoff": 6},
        "gridcolor": token("line"),
        "linecolor": token("line-strong"),
        "zeroline": False,
        "automargin": True,
        **more,
    }


def figure(data: list[Figure], **layout: Any) -> Figure:
    base = TRANSPARENT | {
        "font": {"family": token("font"), "size": 12, "color": token("muted")},
        "hoverlabel": {
            "bgcolor": token("surface"),
            "bordercolor": token("line-strong"),
            "font": {"color": token("ink")},
        },
        "margin": {"l": 48, "r": 12, "t": 8, "b": 36},
        "showlegend": False,
    }
    return {"data": data, "layout": base | layout}


def blank() -> Figure:
    """What a graph shows until its first figure comes: nothing."""
    hidden = {"visible": False}
    return {"data": [], "layout": TRANSPARENT | {"xaxis": hidden, "yaxis": hidden}}


@cache
def _tokens(theme: str) -> dict[str, str]:
    """The stylesheet's first rule has the light theme's, and its second the dark one's."""
    rules = TOKENS.read_text(encoding="utf-8").split("}")[: THEMES.index(theme) + 1]
    return dict(re.findall(r"--([\w-]+): ([^;]+);", "".join(rules).replace('"', "'")))


def themed(drawn: Figure, theme: str) -> Figure:
    """Plotly cannot read CSS variables, so each is replaced by its value."""
    tokens = _tokens(theme)
    text = re.sub(r"var\(--([\w-]+)\)", lambda found: tokens.get(found[1], ""), json.dumps(drawn))
    filled: Figure = json.loads(text)
    return filled


GOLDEN = 0.618034  # stepping by this spreads any number of dots evenly
