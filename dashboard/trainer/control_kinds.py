"""The kinds of control that only a dense network has: its layers, its data and its axes."""

from typing import Annotated, Literal

from pydantic import Field

from dashboard.dense.planes import axes_of
from dashboard.settings import training as s
from dashboard.settings.kinds import UnusableError
from dashboard.settings.setting import Values
from dashboard.settings.sources import FAMILIES, FAMILY_OF, family_of, input_names, name_on_page
from dashboard.trainer.conditions import HAS_NAMED_COLUMNS
from dashboard.ui.control_kinds import CONTROL_KINDS, ControlKind, Texts
from engine.data.tables import load

AXIS_NAMES = ("across", "up")
USUAL_WIDTH = 4  # of a first hidden layer


def _widths(values: Values) -> list[int]:
    return [int(width) for width in values[s.HIDDEN]]


def _with_layers(values: Values, key: str, count: int) -> Texts:
    """A layer that is added copies the width of the last."""
    widths = _widths(values)
    widths += (widths[-1:] or [USUAL_WIDTH]) * count
    return {key: ",".join(map(str, widths[:count]))}


def _with_width(values: Values, key: str, width: int) -> Texts:
    return {key: ",".join(str(width) for _ in _widths(values))}


def _with_family(values: Values, key: str, family: str) -> Texts:
    return {key: next(name for name, each in FAMILY_OF.items() if each == family)}


def _with_axis(values: Values, which: str, number: int) -> Texts:
    """Choosing the other axis's input swaps the two."""
    axes, place = [n + 1 for n in axes_of(values)], AXIS_NAMES.index(which)
    if number == axes[1 - place]:
        axes.reverse()
    axes[place] = number
    return {s.AXES.key: ",".join(map(str, axes))}


def _with_inputs(values: Values, key: str, names: list[str]) -> Texts:
    if not names:
        raise UnusableError("would leave the network with no input")
    return {key: ",".join(name for name in _named_columns(values) if name in names)}


def _named_columns(values: Values) -> tuple[str, ...]:
    return load(values[s.DATA]).inputs if HAS_NAMED_COLUMNS.holds(values) else ()


def input_options(values: Values) -> list[dict[str, str]]:
    return [{"value": name, "label": name_on_page(values, name)} for name in _named_columns(values)]


def axis_options(values: Values) -> list[dict[str, str]]:
    names = enumerate(input_names(values), 1)
    return [{"value": str(number), "label": name_on_page(values, name)} for number, name in names]


Size = Annotated[int, Field(ge=0, le=s.MAX_WIDTH)]
CONTROL_KINDS.update(
    layers=ControlKind(Size, lambda values, _: len(_widths(values)), _with_layers),
    neurons=ControlKind(Size, lambda values, _: max(_widths(values) or [USUAL_WIDTH]), _with_width),
    # The menu of families, and each family's own buttons. The key of those is the family.
    family=ControlKind(Literal[*FAMILIES], lambda values, _: family_of(values), _with_family),
    dataset=ControlKind(
        str,
        show=lambda values, _: values[s.DATA],
        read=lambda _, __, name: {s.DATA.key: name},
        fits=lambda values, _: s.DATA.key in values.texts,
    ),
    axis=ControlKind(
        Annotated[str, Field(pattern="^[0-9]{1,2}$")],
        show=lambda values, key: str(axes_of(values)[AXIS_NAMES.index(key)] + 1),
        read=lambda values, key, number: _with_axis(values, key, int(number)),
        fits=lambda values, key: key in AXIS_NAMES and s.AXES.key in values.texts,
        options=axis_options,
    ),
    inputs=ControlKind(
        list[str],
        show=lambda values, _: [
            name for name in _named_columns(values) if name in input_names(values)
        ],
        read=_with_inputs,
        options=input_options,
    ),
)
