"""What keeps a form's controls, buttons, notices, Undo and link in step.

The controls own the settings. Whenever one changes, a callback reads them all, settles any clash,
carries out the buttons that were pressed, and writes the link. `update_page` does that for a page
that does not train, and the trainer has a callback of its own, built from the same pieces.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any
from uuid import uuid4

import dash_bootstrap_components as dbc
from dash import ALL, MATCH, Input, Output, State, ctx, dcc, get_relative_path, html, no_update
from dash.development.base_component import Component
from pydantic import Field

from dashboard.components.custom import (
    Address,
    Children,
    CopyLink,
    EditTracker,
    RequestGate,
    in_browser,
)
from dashboard.components.forms.conditions import CONDITIONS
from dashboard.components.forms.control_values import CONTROL_KINDS, Texts, options_for
from dashboard.components.forms.controls import Controls
from dashboard.components.forms.form_ids import ANY_FORM, FormIds
from dashboard.components.latest_callback import UNREADABLE, latest_callback
from dashboard.components.markup import aria, box, undo_notice
from dashboard.components.shell import BROWSER, Browser
from dashboard.playback.messages import RefusedError
from dashboard.settings.kinds import UnusableError, shorten
from dashboard.settings.links import kept_back
from dashboard.settings.presets import link_to
from dashboard.settings.setting import Values
from dashboard.updates.form_changes import MAX_ACTIONS, Action, FormChange, FormState

DATA_DEPENDENT = ("axis", "inputs")  # the kinds of control whose options depend on the data

Actions = Annotated[list[Action], Field(max_length=MAX_ACTIONS)]
Held = dict[tuple[str, str], Any]  # each control's value, by its kind and key


def form_outputs(ids: FormIds) -> list[Output]:
    return [
        Output(ids.state, "data"),
        Output(ids.controls, "value"),
        Output(ids.part("if", when=ALL, name=ALL), "hidden"),
        Output(ids.part("notices"), "children"),
        Output(ids.part("undo"), "is_open"),
        Output(ids.part("undo-text"), "children"),
        Output(ids.part("link"), "content"),
        Output(ids.part("address"), "go"),
        Output(ids.part("address"), "kept_back"),
        Output(ids.checks, "data"),
        Output(ids.tracker, "caught_up"),
        *(Output(ids.control(kind, ALL), "options") for kind in DATA_DEPENDENT),
    ]


def form_inputs(ids: FormIds) -> list[Input | State]:
    return [
        Input(ids.controls, "value"),
        Input(ids.part("actions"), "data"),
        State(ids.state, "data"),
        State(BROWSER, "data"),
    ]


def held_values(controls: Sequence[Any]) -> Held:
    """The values of `form_inputs`' controls, named by their ids."""
    ids = [each["id"] for each in ctx.states_list[0]]
    return {(it["kind"], it["key"]): value for it, value in zip(ids, controls, strict=True)}


def _follows_slider(values: Values, key: str, text: object) -> bool:
    """The browser keeps a box and its slider in step while the text is one of the stops."""
    return text in values.form.setting(key).stops


def read_controls(held: Held, shown: Values) -> tuple[Texts, list[str]]:
    """What the user has changed since the controls held `shown`, and what was wrong with that."""
    patch: Texts = {}
    notices = []
    for (kind, key), value in held.items():
        try:
            control = CONTROL_KINDS[kind]
            if value == control.show(shown, key):
                continue
            if kind == "typed" and _follows_slider(shown, key, value):
                continue
            texts = control.read(shown.with_changes(**patch), key, value)
            if not all(isinstance(text, str) for text in texts.values()):
                raise TypeError
            patch |= texts
        except UnusableError as error:
            if error.nearest is not None:
                patch[key] = error.nearest
            outcome = f"Using {shorten(error.nearest)}." if error.nearest else "Nothing changed."
            label = shown.form.setting(key).label
            notices.append(
                f"{label}: “{shorten(value if isinstance(value, str) else '')}” {error}. {outcome}"
            )
        except (ArithmeticError, AttributeError, LookupError, StopIteration, TypeError, ValueError):
            raise RefusedError(UNREADABLE) from None  # no control of ours holds such a value
    return patch, notices


def write_controls(held: Held, shown: Values) -> list[Any]:
    """A new value for each control that needs one. The others may have moved on meanwhile."""

    def new_value(kind: str, key: str, value: object) -> Any:
        wanted = CONTROL_KINDS[kind].show(shown, key)
        followed = kind == "typed" and all(
            _follows_slider(shown, key, it) for it in (value, wanted)
        )
        return no_update if value == wanted or followed else wanted

    return [new_value(kind, key, value) for (kind, key), value in held.items()]


def notice_box(texts: Sequence[str]) -> Children:
    if not texts:
        return None
    lines = [html.P(text) for text in texts]
    return dbc.Alert(lines, color="warning", dismissable=True, is_open=True, fade=False)


def whole_link(link: str, browser: Browser) -> str:
    return f"{browser.origin}{get_relative_path(link)}"


def form_results(held: Held, change: FormChange, browser: Browser) -> list[Any]:
    """The values for `form_outputs`."""
    conditions = [CONDITIONS.get(each["id"]["when"]) for each in ctx.outputs_list[2]]
    before, shown = change.held, change.shown
    hidden = [
        not holds(shown) if holds and holds(shown) != holds(before) else no_update
        for holds in conditions
    ]
    lost, kept = change.lost, kept_back(change.values)

    def new_options(kind: str) -> Any:
        found = options_for(shown, kind)
        return no_update if found == options_for(before, kind) else found

    return [
        change.state(),
        write_controls(held, shown),
        hidden,
        notice_box(change.notices) if change.is_by_user else no_update,
        True if lost else False if change.undo is None else no_update,
        lost or no_update,
        whole_link(link_to(change.values), browser),
        {"link": whole_link(change.go, browser), "stamp": uuid4().hex} if change.go else no_update,
        kept if kept != kept_back(change.before) else no_update,
        change.checks or no_update,
        change.caught_up or no_update,
        *([new_options(kind) for each, _ in held if each == kind] for kind in DATA_DEPENDENT),
    ]


PAGE_FORM = FormIds("page", MATCH)


@latest_callback(*form_outputs(PAGE_FORM), *form_inputs(PAGE_FORM), dims=[PAGE_FORM.part("link")])
def update_page(
    controls: list[Any], actions: Actions, state: FormState, browser: Browser
) -> list[Any]:
    held, change = held_values(controls), FormChange(state)
    change.apply(*read_controls(held, change.shown), actions)
    return form_results(held, change, browser)


def copy_link(ids: FormIds) -> Component:
    """Every form has one. Its content is the form's link."""
    return CopyLink(id=ids.part("link"), tracker=ids.tracker)


def form_parts(
    ids: FormIds,
    values: Values,
    gate: RequestGate,
    in_address: bool = True,
    shown: Texts | None = None,
) -> Component:
    """A form's notices and stores. At most one form on a page is `in_address`.

    `shown` is FormState's, if the controls show other settings than `values`.
    """
    state = FormState.of(values).model_dump() | ({"shown": shown} if shown else {})
    undo = undo_notice(html.Span(id=ids.part("undo-text")), ids.part("undo"), ids.action("undo"))
    return box(
        "form-parts",
        html.Div(notice_box(values.notices), id=ids.part("notices"), **aria(live="polite")),
        undo,
        gate,
        dcc.Store(id=ids.state, data=state),
        dcc.Store(id=ids.part("actions"), data=[]),
        dcc.Store(id=ids.inbox),
        dcc.Store(id=ids.checks),
        Address(id=ids.part("address"), mirrors=in_address, kept_back=kept_back(values)),
        EditTracker(id=ids.tracker, gate=gate.id),  # type: ignore[attr-defined]
    )


def page_form(controls: Controls) -> Component:
    """The parts of a form that does not train. It also needs a Copy link."""
    return form_parts(controls.ids, controls.values, update_page.gate(form=controls.ids.name))


def send(name: str, **more: Any) -> Mapping[str, Any]:
    """An action for a form's inbox. The stamp lets the same one be sent twice."""
    return {"name": name, "stamp": uuid4().hex, **more}


in_browser(
    "queueAction",
    Output(ANY_FORM.part("actions"), "data"),
    Input(ANY_FORM.action(ALL, ALL), "n_clicks"),
    Input(ANY_FORM.inbox, "data"),
    Input(ANY_FORM.sender(ALL), "action"),
    State(ANY_FORM.part("actions"), "data"),
    State(ANY_FORM.state, "data"),
)
in_browser(
    "relay", Output(ANY_FORM.part("address"), "link"), Input(ANY_FORM.part("link"), "content")
)
