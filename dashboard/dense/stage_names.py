"""What each stage of a forward pass is called, and the stops at which a player rests."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from dashboard.formats import SUBSCRIPTS, SUPERSCRIPTS, feature_label
from engine.activations import ACTIVATIONS
from engine.data.features import measurement_names
from engine.network import Network

WIDEST_DRAWN = 3  # a wider layer is projected on to two directions
PRINCIPAL = ("projected: widest direction (PCA)", "projected: next widest")
BETWEEN = ("projected to part the classes", "projected, across that")
FINAL = ("projected: the output's direction", "projected: widest across it")


class StageName(TypedDict):
    name: str
    operation: str
    layer: int
    axes: list[str]
    x: NotRequired[list[str]]  # where each point is, a row for each axis


class StageButton(TypedDict):
    name: str
    position: float | None  # the player's, that shows this stage, if any does


class Stop(TypedDict):
    label: str
    scene: str
    stages: tuple[int, int]  # where the move that ends here begins and ends
    marks: Sequence[str]
    seconds: float  # that the move takes
    dwell: float  # seconds to rest here when playing them all
    buttons: list[StageButton]


def stage_names(
    network: Network, inputs: Sequence[str] = ("input x₁", "input x₂")
) -> list[StageName]:
    """`inputs` name the two measurements on show."""
    last = len(network.hidden)

    def stage(name: str, operation: str, layer: int, noun: str, axes: list[str]) -> StageName:
        if len(axes) > WIDEST_DRAWN:
            ways = BETWEEN if network.outputs > 1 else FINAL if layer == last else PRINCIPAL
            axes = [f"{noun} {way}" for way in ways]
        return {"name": name, "operation": operation, "layer": layer, "axes": axes}

    is_plain = network.features == measurement_names(len(network.features))
    found = [stage("x", "input", 0, "", list(inputs))]
    if network.features != ("x1", "x2") and (not network.hidden or not is_plain):
        axes = [f"feature {feature_label(name)}" for name in network.features]
        found.append(stage("features", "features", 0, "features", axes))
    source = "x"
    for layer, width in enumerate(network.hidden, 1):
        n, level = str(layer).translate(SUBSCRIPTS), f"⁽{str(layer).translate(SUPERSCRIPTS)}⁾"
        units = [str(unit + 1).translate(SUBSCRIPTS) for unit in range(width)]
        products = [f"product (W{n}{source}){unit}" for unit in units]
        sums, outputs = (
            [f"{stage}{unit}{level}" for unit in units] for stage in ("sum z", "hidden h")
        )
        activation = ACTIVATIONS[network.activation].label
        found += [
            stage(f"W{n}", "multiply", layer, f"product{level}", products),
            stage(f"+b{n}", "shift", layer, f"sum z{level}", sums),
            stage(activation, "activate", layer, f"hidden h{level}", outputs),
        ]
        source = f"h{level}"
    ending = "cut" if network.outputs == 1 and not network.regression else "output"
    return [*found, stage(ending, "cut", last, "", found[-1]["axes"])]


def stops_at(
    names: Sequence[str], marks: Sequence[str] = (), scene: str = "", dwell: float = 0.6
) -> list[Stop]:
    """A stop at each stage."""
    buttons: list[StageButton] = [{"name": name, "position": n} for n, name in enumerate(names)]
    return [
        {
            "label": name,
            "scene": scene,
            "stages": (max(0, n - 1), n),
            "marks": marks,
            "seconds": 1.5,
            "dwell": dwell,
            "buttons": buttons,
        }
        for n, name in enumerate(names)
    ]
