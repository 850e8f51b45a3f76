"""A trial: a dot for each run, with each cell's median and middle half."""

import math

from dashboard.messages import Json
from dashboard.trials.summary import by_cell
from dashboard.ui.figures import GOLDEN, Figure, axis, figure, token

LOOKS = {"ok": ("circle", "accent"), "dead": ("x", "bad"), "diverged": ("triangle-up", "warn")}


def dots(labels: list[str], runs: list[Json], cells: list[Json], names: tuple[str, str]) -> Figure:
    """`names` are the axes': what was varied, and what the runs are judged by."""
    is_loss, grouped = names[1].endswith("loss"), by_cell(runs)
    placed = [
        run | {"x": round(cell + 0.5 * ((0.5 + GOLDEN * order) % 1 - 0.5), 3)}
        for cell, some in grouped.items()
        for order, run in enumerate(some)
    ]
    spread = {
        "type": "box",
        "x": list(grouped),
        "q1": [cell["low"] for cell in cells],
        "q3": [cell["high"] for cell in cells],
        "median": [cell["median"] for cell in cells],
        "width": 0.66,
        "line": {"color": token("ink"), "width": 1.3},
        "fillcolor": token("sunken"),
        "hoverinfo": "skip",
    }
    traces = [spread]
    for status, (symbol, colour) in LOOKS.items():
        some = [run for run in placed if run["status"] == status]
        traces.append(
            {
                "type": "scatter",
                "mode": "markers",
                "name": status,
                "x": [run["x"] for run in some],
                "y": [run["score"] for run in some],
                "customdata": [[run["cell"], run["seed"], run["data_seed"]] for run in some],
                "marker": {"symbol": symbol, "color": token(colour), "size": 8, "opacity": 0.7},
                "hovertemplate": "%{y}, seed %{customdata[1]}, data seed %{customdata[2]}",
                "cliponaxis": False,
            }
        )
    lowest = min([0.5, *(run["score"] for run in runs if run["score"] is not None)])
    floor = math.floor(10 * max(lowest, 0)) / 10 - 0.02
    scale = {"type": "log"} if is_loss else {"range": [floor, 1.02], "tickformat": ".0%"}
    return figure(
        traces,
        xaxis=axis(
            names[0],
            tickvals=list(range(len(labels))),
            ticktext=[label.replace(", ", "<br>") for label in labels],
            range=[-0.6, len(labels) - 0.4],
            showgrid=False,
            fixedrange=True,
        ),
        yaxis=axis(names[1], fixedrange=True, hoverformat=".3g" if is_loss else ".1%", **scale),
        hovermode="closest",
    )
