"""A bar for the size of the gradient at each layer."""

from collections.abc import Sequence

from dashboard.formats import significant
from dashboard.ui.charts import Axis, Chart

POWERS = {10.0**-n: f"10⁻{digit}" for n, digit in enumerate("¹²³⁴⁵⁶", 1)} | {1.0: "1"}
UP = Axis("size of ∂L/∂z (log scale)", 10**-6.5, 1, is_log=True, labels=POWERS)


def layer_bars(sizes: Sequence[float]) -> str:
    layers = range(1, len(sizes) + 1)
    title = "hidden layer, from the input to the output"
    names = {float(layer): str(layer) for layer in layers}
    chart = Chart(Axis(title, 0.5, len(sizes) + 0.5, labels=names), UP)
    numbers = (
        chart.words("size", layer, max(size, UP.low), significant(size, 2))
        for layer, size in zip(layers, sizes, strict=True)
    )
    label = "The size of the gradient at each layer"
    return chart.drawn(label, chart.bars("layer-bars", layers, sizes, 0.8), *numbers)
