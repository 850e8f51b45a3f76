"""What all figures share. They are plain dictionaries: a go.Figure would carry a 7 kB template."""

from typing import Any

Figure = dict[str, Any]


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
    base = {
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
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
