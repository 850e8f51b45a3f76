"""A trial: a dot for each run, with each cell's median and middle half."""

import numpy as np
import pandas as pd

from dashboard.figures.style import Figure, axis, figure, token

LOOKS = {"ok": ("circle", "accent"), "dead": ("x", "bad"), "diverged": ("triangle-up", "warn")}
GOLDEN = 0.618034  # stepping by this spreads any number of dots evenly


def dots(
    labels: list[str], runs: pd.DataFrame, cells: pd.DataFrame, names: tuple[str, str]
) -> Figure:
    """`names` are the axes': what was varied, and what the runs are judged by."""
    is_loss = names[1].endswith("loss")
    order = runs.groupby("cell").cumcount()
    runs = runs.assign(x=runs["cell"] + 0.5 * ((0.5 + GOLDEN * order) % 1 - 0.5))
    spread = {
        "type": "box",
        "x": cells.index.tolist(),
        **{part: cells[column].tolist() for part, column in (("q1", "low"), ("q3", "high"))},
        "median": cells["median"].tolist(),
        "width": 0.66,
        "line": {"color": token("ink"), "width": 1.3},
        "fillcolor": token("sunken"),
        "hoverinfo": "skip",
    }
    traces = [spread]
    for status, (symbol, colour) in LOOKS.items():
        some = runs[runs["status"] == status]
        traces.append(
            {
                "type": "scatter",
                "mode": "markers",
                "name": status,
                "x": some["x"].round(3).tolist(),
                "y": some["score"].tolist(),
                "customdata": some[["cell", "seed", "data_seed"]].to_numpy().tolist(),
                "marker": {"symbol": symbol, "color": token(colour), "size": 8, "opacity": 0.7},
                "hovertemplate": "%{y}, seed %{customdata[1]}, data seed %{customdata[2]}",
                "cliponaxis": False,
            }
        )
    floor = np.floor(10 * np.nanmin([0.5, *runs["score"]])) / 10 - 0.02
    scale = {"type": "log"} if is_loss else {"range": [floor, 1.02], "tickformat": ".0%"}
    return figure(
        traces,
        xaxis=axis(
            names[0],
            tickvals=list(range(len(labels))),
            ticktext=labels,
            range=[-0.6, len(labels) - 0.4],
            showgrid=False,
            fixedrange=True,
        ),
        yaxis=axis(names[1], fixedrange=True, hoverformat=".3g" if is_loss else ".1%", **scale),
        hovermode="closest",
    )
