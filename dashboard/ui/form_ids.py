"""The ids of a form: one set of settings on a page, with its controls and its link."""

from dataclasses import dataclass
from typing import Any

from dash import ALL, MATCH, Input

from dashboard.settings.setting import Setting
from dashboard.ui.form_changes import Action

PatternId = dict[str, Any]


@dataclass(frozen=True)
class FormIds:
    """`owner` says which callback keeps the form: "page", or "trainer" for a form that trains."""

    owner: Any
    name: Any

    @property
    def keys(self) -> PatternId:
        return {"owner": self.owner, "form": self.name}

    def part(self, part: str, **more: Any) -> PatternId:
        return {"part": part, **more, **self.keys}

    def control(self, kind: Any, key: Any) -> PatternId:
        """`kind` is one of those in control_kinds.py. Each control has a `value`."""
        return {"kind": kind, "key": key, **self.keys}

    def slider(self, setting: Setting[Any]) -> PatternId:
        """Its value is the number if its stops are evenly spaced, and otherwise a position."""
        return self.control("number" if setting.even_step else "stops", setting.key)

    def sliders(self, *settings: Setting[Any]) -> list[Input]:
        return [Input(self.slider(setting), "value") for setting in settings]

    @property
    def step(self) -> Input:
        """A lesson's position in its tour. A worksheet may have none."""
        return Input(self.control("tour", "step"), "value", allow_optional=True)

    def drag(self, kind: str, *settings: Setting[Any]) -> dict[str, Any]:
        """For a picture on which these sliders are moved by hand. js/dragging.js has the kinds."""
        return {"kind": kind, "sliders": [self.slider(setting) for setting in settings]}

    def choice(self, setting: Setting[Any]) -> PatternId:
        return self.control("choice", setting.key)

    def switch(self, setting: Setting[bool]) -> PatternId:
        return self.control("switch", setting.key)

    def action(self, action: Action, source: Any = "") -> PatternId:
        """A button whose clicks the form's callback carries out, in order.

        `source` tells apart several buttons for one action.
        """
        return {"action": action.as_json(), "source": source, **self.keys}

    @property
    def actions(self) -> PatternId:
        return {"action": ALL, "source": ALL, **self.keys}

    def command(self, name: Any, source: Any = "") -> PatternId:
        """A button that a player obeys at once. `source` is as for an action."""
        return {"command": name, "source": source, **self.keys}

    def sender(self, name: Any) -> PatternId:
        """A custom component whose `action` the form's callback carries out."""
        return self.part("sender", name=name)

    @property
    def tracker(self) -> PatternId:
        return self.sender("tracker")

    @property
    def controls(self) -> PatternId:
        return self.control(ALL, ALL)

    @property
    def state(self) -> PatternId:
        """The Store of the settings that were last accepted: a FormState."""
        return self.part("state")

    @property
    def pressed(self) -> PatternId:
        """The Store of the actions that are waiting to be carried out."""
        return self.part("actions")

    @property
    def checks(self) -> PatternId:
        """The Store of the latest presses of Check: a list of Check."""
        return self.part("checks")

    @property
    def inbox(self) -> PatternId:
        """The Store to which other callbacks write an Action."""
        return self.part("inbox")


ANY_FORM = FormIds(MATCH, MATCH)
