"""The conditions on which a control, or any other part of a page, comes and goes.

    controls.shown_when(has(OPTIMIZER, "adam"), ...)

A part's id holds its condition's name, so the form's callback can work it out again on any worker.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from dashboard.settings.setting import Setting, Values


class Condition(NamedTuple):
    name: str
    holds: Callable[[Values], bool]


_DECLARED: dict[str, Condition] = {}


def condition(holds: Callable[[Values], bool]) -> Condition:
    """A decorator, for a condition that `has` and `lacks` cannot say. Use it at a module's top."""
    name = f"{holds.__module__}.{holds.__name__}"
    _DECLARED[name] = Condition(name, holds)
    return _DECLARED[name]


def has(setting: Setting[Any], *texts: str) -> Condition:
    """The setting is one of these or, if it is a list, holds one of them."""
    return condition_named(f"{setting.key}={','.join(texts)}")


def lacks(setting: Setting[Any], *texts: str) -> Condition:
    return condition_named(f"{setting.key}!={','.join(texts)}")


def condition_named(name: str) -> Condition:
    if name in _DECLARED:
        return _DECLARED[name]
    key, _, texts = name.partition("=")

    def holds(values: Values) -> bool:
        held = values.texts.get(key.removesuffix("!"), "").split(",")
        return set(held).isdisjoint(texts.split(",")) == key.endswith("!")

    return Condition(name, holds)
