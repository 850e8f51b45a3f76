"""Small views of a network with several classes: probabilities as bars, and examples."""

import base64
from collections.abc import Sequence

import numpy as np
from dash import html
from dash.development.base_component import Component

from dashboard.formats import probability, significant
from dashboard.settings.setting import Values
from dashboard.settings.sources import input_names, name_on_page, table_in
from dashboard.ui.markup import aria, box, key, table
from engine import Array
from engine.data.tables import FULL_INK

MAX_SHOWN = 48  # examples


def probability_bars(names: Sequence[str], probabilities: Sequence[float]) -> Component:
    best = int(np.argmax(probabilities))
    rows = [
        html.Li(
            [
                key(f"class-{label}", name),
                html.Progress(value=f"{share:.4f}", max="1", **aria(hidden="true")),
                html.Span(probability(share)),
            ],
            className=f"class-{label}" + (" best" if label == best else ""),
        )
        for label, (name, share) in enumerate(zip(names, probabilities, strict=True))
    ]
    return html.Ul(rows, className="bars")


def pixel_picture(pixels: Array, side: int, alt: str) -> Component:
    squares = "".join(
        f'<rect x="{n % side}" y="{n // side}" width="1" height="1" opacity="{ink:.2f}"/>'
        for n, ink in enumerate((pixels / FULL_INK).tolist())
        if ink > 0.01
    )
    frame = f'viewBox="0 0 {side} {side}" shape-rendering="crispEdges"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>{squares}</svg>'
    return html.Img(
        src=f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}",
        alt=alt,
        className="pixels",
    )


def examples(values: Values, measured: Array, name: str) -> Component:
    """Pictures as pictures, and other examples as rows."""
    source, shown = table_in(values), measured.T[:MAX_SHOWN]
    if source and source.side:
        return box("examples", *(pixel_picture(pixels, source.side, name) for pixels in shown))
    head = [name_on_page(values, column) for column in input_names(values)]
    return table(
        name, head, [[significant(round(share, 9), 4) for share in row] for row in shown.tolist()]
    )
