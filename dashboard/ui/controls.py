"""A setting's control, made from its declaration."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import dash_bootstrap_components as dbc
from dash import MATCH, Input, Output, State, dcc, html, stringify_id
from dash.development.base_component import Component

from dashboard.lesson_format.lesson import Lesson
from dashboard.settings.assignment import HIDE, LOCK
from dashboard.settings.kinds import Choice
from dashboard.settings.setting import Setting, Values
from dashboard.ui.components import Children, Inert, SliderName, in_browser
from dashboard.ui.conditions import Condition
from dashboard.ui.control_kinds import CONTROL_KINDS
from dashboard.ui.form_ids import ANY_FORM, FormIds, PatternId
from dashboard.ui.markup import aria, box, button, conditional, menu_options, with_hidden_label

LOCKED = "Locked for this assignment"


@dataclass(frozen=True)
class Controls:
    """Makes one form's controls. Each method gives None for a part that the link hides."""

    ids: FormIds
    values: Values

    @property
    def lesson(self) -> Lesson:
        """For a page that has one."""
        assert self.values.form.lesson
        return self.values.form.lesson

    def _listed(self, setting: Setting[tuple[str, ...]], parts: Sequence[str]) -> bool:
        return setting.key in self.values.texts and not set(parts).isdisjoint(self.values[setting])

    def is_hidden(self, *parts: str) -> bool:
        return self._listed(HIDE, parts)

    def is_locked(self, *parts: str) -> bool:
        return self._listed(LOCK, parts) or self.is_hidden(*parts)

    def bound(self, kind: str, key: str) -> dict[str, Any]:
        """The id and value that make any component one of this form's controls."""
        value = CONTROL_KINDS[kind].show(self.values, key)
        return {"id": self.ids.control(kind, key), "value": value}

    def group_name(self, key: str) -> str:
        """Radio buttons need one, or the arrow keys run on into the next group."""
        return f"{self.ids.name}-{key}"

    def restricted(self, parts: Sequence[str], *children: Children, kind: str = "") -> Children:
        if self.is_hidden(*parts):
            return None
        lock: dict[str, Any] = {"disabled": True, "title": LOCKED} if self.is_locked(*parts) else {}
        return html.Fieldset(list(children), className=f"control {kind}", **lock)

    def shown_when(self, condition: Condition, name: str, *children: Children) -> Component:
        """Children that come and go with the settings. `name` need only be unique."""
        return conditional("conditional", *children, **self.conditional(condition, name))

    def usable_when(self, condition: Condition, name: str, *children: Children) -> Component:
        return Inert(list(children), **self.conditional(condition, name))

    def conditional(self, condition: Condition, name: str) -> dict[str, Any]:
        """The id and `hidden` that make any component come and go so."""
        part = self.ids.part("if", when=condition.name, name=name)
        return {"id": part, "hidden": not condition.holds(self.values)}

    def button(self, part: str, label: Children, icon: str, id: PatternId, **more: Any) -> Children:
        if self.is_hidden(part):
            return None
        lock: dict[str, Any] = {"disabled": True, "title": LOCKED} if self.is_locked(part) else {}
        return button(label, icon, id=id, **(more | lock))

    def head(self, name: str, label: Children, about: str, text: str, *more: Children) -> Component:
        """A control's name, and a button that explains it."""
        target = f"about-{self.ids.name}-{name}"
        mark = html.Button("?", id=target, className="help", **aria(label=f"About {about}"))
        tooltip = dbc.Tooltip(text, target=target, placement="bottom", trigger="hover focus")
        return box("control-head", label, mark, tooltip, *more)

    def _head(self, setting: Setting[Any], *more: Children) -> Component:
        return self.head(setting.key, html.Span(setting.label), setting.label, setting.help, *more)

    def _typed(self, setting: Setting[Any], **more: Any) -> Component:
        entry = dbc.Input(
            **self.bound("typed", setting.key),
            debounce=True,
            autocomplete="off",
            className="typed",
            **more,
        )
        return with_hidden_label(f"Type {setting.label}", entry, className="control-value")

    def bare_slider(
        self, kind: str, key: str, label: str, texts: Mapping[Any, str], *parts: str, **more: Any
    ) -> Component:
        """`texts` say what each of its stops means."""
        bound: dict[str, Any] = {"marks": None, "step": 1} | self.bound(kind, key) | more
        slider = dcc.Slider(
            **bound,
            min=min(*texts, bound["value"]),
            max=max(*texts, bound["value"]),
            updatemode="drag",
            allow_direct_input=False,  # its own box has no name, and shows a position
            disabled=self.is_locked(key, *parts),
        )
        name = self.ids.part("name", of=kind, key=key)
        return SliderName(slider, id=name, label=label, stops=list(texts.items()))

    def slider(self, setting: Setting[Any]) -> Children:
        """A slider over the setting's stops. Any number between them can be typed beside it."""
        key, label, stops = setting.key, setting.label, setting.stops
        if isinstance(setting.kind, Choice):
            names = dict(enumerate(setting.kind.labels.values()))
            slider = self.bare_slider("stops", key, label, names, marks=names, className="named")
            return self.restricted([key], self._head(setting), slider, kind="wide")
        if step := setting.even_step:
            slider = self.bare_slider(
                "number", key, label, {float(stop): stop for stop in stops}, step=step
            )
        else:
            slider = self.bare_slider("stops", key, label, dict(enumerate(stops)))
        return self.restricted([key], self._head(setting, self._typed(setting)), slider)

    def number(self, setting: Setting[Any]) -> Children:
        return self.restricted([setting.key], self._head(setting, self._typed(setting)))

    def line(self, setting: Setting[Any], **more: Any) -> Children:
        """A line of text."""
        head = self._head(setting, self._typed(setting, **more))
        return self.restricted([setting.key], head, kind="control-line")

    def select(self, title: str, labels: Mapping[str, str], kind: str, key: str) -> Component:
        select = dbc.Select(menu_options(labels), **self.bound(kind, key))
        target = stringify_id(self.ids.control(kind, key))
        name = html.Label(title, htmlFor=target, className="visually-hidden")
        return box("control-value", name, select)

    def menu(self, setting: Setting[Any], titled: bool = True) -> Children:
        select = self.select(setting.label, setting.labels, "choice", setting.key)
        return self.restricted([setting.key], self._head(setting, select) if titled else select)

    def buttons(
        self,
        setting: Setting[Any],
        titled: bool = True,
        kind: str = "choice",
        without: Collection[str] = (),
    ) -> Children:
        """A button for each choice. For a list setting, any number of them can be on."""
        is_list = not isinstance(setting.kind, Choice)
        options = [
            {"label": label, "value": name, "disabled": is_list and self.is_locked(name)}
            for name, label in setting.labels.items()
            if not (name in without or (is_list and self.is_hidden(name)))
        ]
        group = (dbc.Checklist if is_list else dbc.RadioItems)(
            options,
            **self.bound("checklist" if is_list else kind, setting.key),
            name=self.group_name(setting.key),
            className="chips" if is_list else "segments",
            inputClassName="btn-check",
        )
        legend = html.Legend(setting.label, className="visually-hidden")
        return self.restricted(
            [setting.key], legend, self._head(setting) if titled else None, group
        )

    def switch(self, setting: Setting[bool]) -> Children:
        toggle = dbc.Switch(**self.bound("switch", setting.key), label=setting.label)
        head = self.head(setting.key, toggle, setting.label, setting.help)
        return self.restricted([setting.key], head)


for _kind in ("number", "stops"):
    in_browser(
        "syncSlider",
        Output(ANY_FORM.control(_kind, MATCH), "min"),
        Output(ANY_FORM.control(_kind, MATCH), "max"),
        Output(ANY_FORM.part("name", of=_kind, key=MATCH), "text"),
        Input(ANY_FORM.control(_kind, MATCH), "value"),
        Input(ANY_FORM.control("typed", MATCH), "value", allow_optional=True),
        State(ANY_FORM.part("name", of=_kind, key=MATCH), "stops"),
        initial_call=True,
    )
