"""What each kind of control holds for some settings, and what a new value in it asks for.

A form's callback compares each control with what it should hold. Any difference is the user's.
"""

from collections.abc import Callable, Mapping
from math import ceil
from typing import Any, NamedTuple

import numpy as np

from dashboard.lesson_maths.matrix import chosen_apple
from dashboard.playback.planes import axes_of
from dashboard.settings import geometry as g
from dashboard.settings import training as s
from dashboard.settings.kinds import NUMBER, UnusableError, number_text
from dashboard.settings.setting import Values
from dashboard.settings.sources import FAMILY_OF, family_of, input_names, name_on_page
from dashboard.settings.typed import read_typed
from engine.data.tables import TABLES, load

AXIS_NAMES = ("across", "up")
USUAL_WIDTH = 4  # of a first hidden layer

Texts = dict[str, str]


class ControlKind(NamedTuple):
    show: Callable[[Values, str], Any]  # from the settings and the control's key
    read: Callable[[Values, str, Any], Texts]  # the same, and the control's new value


def _position(values: Values, key: str) -> float:
    """A number between two stops lies between their positions, and one beyond them just inside."""
    stops, text = values.form.setting(key).stops, values.texts[key]
    if text in stops:
        return stops.index(text)
    numbers = [float(stop) for stop in stops if NUMBER.fullmatch(stop)]
    position = round(float(np.interp(float(text), numbers, range(len(numbers)))), 2)
    return position if position % 1 else abs(position - 0.01)


def _at_position(values: Values, key: str, position: float) -> Texts:
    return {key: values.form.setting(key).stops[round(position)]}


def _widths(values: Values) -> list[int]:
    return [int(width) for width in values[s.HIDDEN]]


def _with_layers(values: Values, key: str, count: float) -> Texts:
    """A layer that is added copies the width of the last."""
    widths = _widths(values)
    widths += (widths[-1:] or [USUAL_WIDTH]) * min(int(count), 10)
    return {key: ",".join(map(str, widths[: int(count)]))}


def _with_width(values: Values, key: str, width: float) -> Texts:
    return {key: ",".join(str(int(width)) for _ in _widths(values))}


def _with_family(values: Values, key: str, family: str) -> Texts:
    return {key: next(name for name, each in FAMILY_OF.items() if each == family)}


def _with_axis(values: Values, which: str, number: str) -> Texts:
    """Choosing the other axis's input swaps the two."""
    axes, place = [n + 1 for n in axes_of(values)], AXIS_NAMES.index(which)
    if int(number) == axes[1 - place]:
        axes.reverse()
    axes[place] = int(number)
    return {s.AXES.key: ",".join(map(str, axes))}


def _with_inputs(values: Values, key: str, names: list[str]) -> Texts:
    if not names:
        raise UnusableError("would leave the network with no input")
    return {key: ",".join(name for name in load(values[s.DATA]).inputs if name in names)}


def options_for(values: Values, kind: str) -> list[dict[str, str]]:
    """The choices of an "axis" or "inputs" control, which depend on the data."""
    if kind == "axis":
        names = {str(number): name for number, name in enumerate(input_names(values), 1)}
    else:
        is_listed = values[s.DATA] in TABLES and not TABLES[values[s.DATA]].side
        names = {name: name for name in (load(values[s.DATA]).inputs if is_listed else ())}
    return [{"value": key, "label": name_on_page(values, name)} for key, name in names.items()]


def _tour_position(values: Values, _: str) -> float:
    return max(0, round(int(values.texts["step"]) - 2 + float(values.texts.get("progress", 1)), 2))


def _at_tour_position(values: Values, _: str, position: float) -> Texts:
    progress = number_text(round(1 - ceil(position) + position, 2))
    found = {"step": str(ceil(position) + 1), "progress": progress}
    return {key: text for key, text in found.items() if key in values.texts}


def _several(values: Values, keys: str) -> Texts:
    return {key: values.texts[key] for key in keys.split()}


def _with_several(_: Values, keys: str, given: Mapping[str, object]) -> Texts:
    return {key: str(given[key]) for key in keys.split()}


NUMBER_KIND = ControlKind(
    lambda values, key: float(values.texts[key]), lambda _, key, number: {key: number_text(number)}
)

CONTROL_KINDS = {
    # A slider whose value is the number itself.
    "number": NUMBER_KIND,
    "stage": NUMBER_KIND,  # a stage player
    # A slider over uneven or named stops, whose value is a position.
    "stops": ControlKind(_position, _at_position),
    "layers": ControlKind(lambda values, _: len(_widths(values)), _with_layers),
    "neurons": ControlKind(lambda values, _: max(_widths(values) or [USUAL_WIDTH]), _with_width),
    "typed": ControlKind(
        lambda values, key: values.texts[key],
        lambda values, key, text: {key: read_typed(values.form.setting(key), text or "")},
    ),
    "choice": ControlKind(lambda values, key: values.texts[key], lambda _, key, name: {key: name}),
    "apple": ControlKind(
        lambda values, _: chosen_apple(values[g.SCOPE], values[g.APPLE]),
        lambda _, key, name: {key: name},
    ),
    "checklist": ControlKind(
        lambda values, key: list(values[values.form.setting(key)]),
        lambda _, key, names: {key: ",".join(names)},
    ),
    "switch": ControlKind(
        lambda values, key: values.texts[key] == "1", lambda _, key, on: {key: str(int(on))}
    ),
    # The menu of families, and each family's own buttons. The key of those is the family.
    "family": ControlKind(lambda values, _: family_of(values), _with_family),
    "dataset": ControlKind(
        lambda values, _: values[s.DATA], lambda _, __, name: {s.DATA.key: name}
    ),
    # These two have `options_for`. An axis's key is one of AXIS_NAMES.
    "axis": ControlKind(
        lambda values, key: str(axes_of(values)[AXIS_NAMES.index(key)] + 1), _with_axis
    ),
    "inputs": ControlKind(
        lambda values, _: [
            it["value"]
            for it in options_for(values, "inputs")
            if it["value"] in input_names(values)
        ],
        _with_inputs,
    ),
    # A position in a tour, from 0. It is a fraction while a step's move is partly made.
    "tour": ControlKind(_tour_position, _at_tour_position),
    # A custom component that holds settings by name. The key lists them, with spaces between.
    "several": ControlKind(_several, _with_several),
}
