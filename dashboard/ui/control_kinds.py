"""What each kind of control holds for some settings, and what a new value in it asks for.

A form's callback compares each control with what it should hold. Any difference is the user's.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated, Any, NamedTuple

import numpy as np
from pydantic import ConfigDict, Field, TypeAdapter, ValidationError

from dashboard.errors import UNREADABLE, RefusedError
from dashboard.settings.kinds import NUMBER, number_text, split_list
from dashboard.settings.setting import Values
from dashboard.settings.typed import read_typed

Texts = dict[str, str]
Place = Annotated[float, Field(ge=0, le=1000)]  # of a slider, or in a tour


def _is_setting(values: Values, key: str) -> bool:
    return key in values.texts


class ControlKind(NamedTuple):
    holds: Any  # the type of its `value`
    show: Callable[[Values, str], Any]  # that value, from the settings and the control's key
    read: Callable[[Values, str, Any], Texts]  # what a new value sets
    fits: Callable[[Values, str], bool] = _is_setting  # whether a page can have this key
    options: Callable[[Values], list[dict[str, str]]] | None = None  # if they follow the settings


def _position(values: Values, key: str) -> float:
    """A number between two stops lies between their positions, and one beyond them just inside."""
    stops, text = values.form.setting(key).stops, values.texts[key]
    if text in stops:
        return stops.index(text)
    numbers = [float(stop) for stop in stops if NUMBER.fullmatch(stop)]
    position = round(float(np.interp(float(text), numbers, range(len(numbers)))), 2)
    return position if position % 1 else abs(position - 0.01)


def _at_position(values: Values, key: str, position: float) -> Texts:
    stops = values.form.setting(key).stops
    return {key: stops[min(round(position), len(stops) - 1)]}


def _several(values: Values, keys: str) -> Texts:
    return {key: values.texts[key] for key in keys.split()}


def _with_several(_: Values, keys: str, given: Mapping[str, str]) -> Texts:
    return {key: given[key] for key in keys.split() if key in given}


def text_of(values: Values, key: str) -> str:
    return values.texts[key]


def as_chosen(_: Values, key: str, name: str) -> Texts:
    return {key: name}


def _with_typed(values: Values, key: str, text: str | None) -> Texts:
    return {key: read_typed(values.form.setting(key), text or "")}


NUMBER_KIND = ControlKind(
    float,
    show=lambda values, key: float(values.texts[key]),
    read=lambda _, key, number: {key: number_text(number)},
)

# By the name in a control's id. A feature adds its own kinds when it is imported.
CONTROL_KINDS = {
    "number": NUMBER_KIND,  # a slider whose value is the number itself
    "stage": NUMBER_KIND,  # a stage player
    "stops": ControlKind(Place, _position, _at_position),  # a slider over uneven or named stops
    "typed": ControlKind(str | None, text_of, _with_typed),
    "choice": ControlKind(str, text_of, as_chosen),
    "checklist": ControlKind(
        list[str],
        show=lambda values, key: split_list(values.texts[key]),
        read=lambda _, key, names: {key: ",".join(names)},
    ),
    "switch": ControlKind(
        bool,
        show=lambda values, key: values.texts[key] == "1",
        read=lambda _, key, is_on: {key: "1" if is_on else "0"},
    ),
    # A custom component that holds settings by name. The key lists them, with spaces between.
    "several": ControlKind(
        Texts, _several, _with_several, lambda values, keys: set(keys.split()) <= set(values.texts)
    ),
}


@cache
def _adapter(kind: str) -> TypeAdapter[Any]:
    config = ConfigDict(allow_inf_nan=False, coerce_numbers_to_str=True)
    return TypeAdapter(CONTROL_KINDS[kind].holds, config=config)


def checked_value(values: Values, kind: str, key: str, value: object) -> Any:
    """What a request says that a control holds. Refuses what no control on this page could."""
    if not (
        kind in CONTROL_KINDS and isinstance(key, str) and CONTROL_KINDS[kind].fits(values, key)
    ):
        raise RefusedError(UNREADABLE)
    try:
        return _adapter(kind).validate_python(value)
    except ValidationError:
        raise RefusedError(UNREADABLE) from None
