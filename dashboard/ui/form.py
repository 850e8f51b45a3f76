"""A form is the settings of one page, with their controls, buttons, notices, Undo and link.

Whenever a control changes or a button is pressed, one callback reads all the controls, settles any
clash, carries out the buttons in order, and writes the link. `update_page` does that for a page
that does not train. The trainer's `update_run` is built from the same pieces.
"""

from collections.abc import Sequence
from typing import Any
from uuid import uuid4

import dash_bootstrap_components as dbc
from dash import ALL, MATCH, Input, Output, State, ctx, dcc, get_relative_path, html, no_update
from dash.development.base_component import Component

from dashboard.formats import shorten
from dashboard.settings import links
from dashboard.settings.kinds import UnusableError
from dashboard.settings.links import kept_back
from dashboard.settings.presets import link_to
from dashboard.settings.setting import Values
from dashboard.ui.actions import Undo
from dashboard.ui.components import (
    Address,
    Children,
    CopyLink,
    EditTracker,
    RequestGate,
    in_browser,
)
from dashboard.ui.conditions import condition_named
from dashboard.ui.control_kinds import CONTROL_KINDS, checked_value
from dashboard.ui.controls import Controls
from dashboard.ui.form_changes import Action, Actions, FormChange
from dashboard.ui.form_ids import ANY_FORM, FormIds
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import Outputs, expect_inputs, latest_callback, triggers
from dashboard.ui.markup import aria, box, undo_notice
from dashboard.ui.shell import BROWSER, Browser

Held = dict[tuple[str, str], Any]  # each control's value, by its kind and key


def form_outputs(ids: FormIds) -> dict[str, Output]:
    return {
        "state": Output(ids.state, "data"),
        "controls": Output(ids.controls, "value"),
        "hidden": Output(ids.part("if", when=ALL, name=ALL), "hidden"),
        "notices": Output(ids.part("notices"), "children"),
        "offers_undo": Output(ids.part("undo"), "is_open"),
        "lost": Output(ids.part("undo-text"), "children"),
        "link": Output(ids.part("link"), "content"),
        "go": Output(ids.part("address"), "go"),
        "kept_back": Output(ids.part("address"), "kept_back"),
        "checks": Output(ids.checks, "data"),
        "caught_up": Output(ids.tracker, "caught_up"),
        "axis": Output(ids.control("axis", ALL), "options"),
        "inputs": Output(ids.control("inputs", ALL), "options"),
    }


def form_inputs(ids: FormIds) -> dict[str, Input | State]:
    return {
        "controls": Input(ids.controls, "value"),  # every slider, menu and switch
        "actions": Input(ids.pressed, "data"),  # the buttons that were pressed
        "state": State(ids.state, "data"),
        "browser": State(BROWSER, "data"),
    }


def held_values(controls: Sequence[Any], values: Values) -> Held:
    """The values of `form_inputs`' controls, named by their ids."""
    names = [(state["id"]["kind"], state["id"]["key"]) for state in ctx.states_list[0]]
    return {
        name: checked_value(values, *name, value)
        for name, value in zip(names, controls, strict=True)
    }


def _follows_slider(values: Values, key: str, text: object) -> bool:
    """The browser keeps a box and its slider in step while the text is one of the stops."""
    return text in values.form.setting(key).stops


def _holds(kind: str, value: object, wanted: object) -> bool:
    """A space at the end of a box stays there, as the next word may be about to follow."""
    is_text = kind == "typed" and isinstance(value, str)
    return (str(value).strip() if is_text else value) == wanted


def read_controls(held: Held, before: Values) -> tuple[dict[str, str], list[str]]:
    """What the user has changed since the controls showed `before`, and what was wrong with it."""
    patch: dict[str, str] = {}
    notices = []
    for (kind, key), value in held.items():
        control = CONTROL_KINDS[kind]
        if _holds(kind, value, control.show(before, key)):
            continue
        if kind == "typed" and _follows_slider(before, key, value):
            continue
        so_far = (
            links.read_pairs(before.form, {**before.texts, **patch}.items()) if patch else before
        )
        try:
            patch |= control.read(so_far, key, value)
        except UnusableError as error:
            if error.nearest is not None:
                patch[key] = error.nearest
            outcome = f"Using {shorten(error.nearest)}." if error.nearest else "Nothing changed."
            typed = shorten(value) if isinstance(value, str) else ""
            notices.append(f"{before.form.setting(key).label}: “{typed}” {error}. {outcome}")
    return patch, notices


def apply_to(change: FormChange, controls: Sequence[Any], actions: Sequence[Action]) -> Held:
    """Make the change that a request asks for. Returns what its controls hold."""
    before = change.on_controls(change.before)
    held = held_values(controls, before)
    change.apply(*read_controls(held, before), actions)
    return held


def write_controls(held: Held, shown: Values) -> list[Any]:
    """A new value for each control that needs one. The others may have moved on meanwhile."""
    wanted = {(kind, key): CONTROL_KINDS[kind].show(shown, key) for kind, key in held}
    behind = {name for name, value in held.items() if not _holds(name[0], value, wanted[name])}
    set_here = {key for kind, key in behind if kind != "typed"}

    def is_left_to_slider(kind: str, key: str) -> bool:
        """A box follows its slider, which may still be moving unless this sets it."""
        texts = held[kind, key], wanted[kind, key]
        is_alone = kind == "typed" and key not in set_here
        return is_alone and all(_follows_slider(shown, key, text) for text in texts)

    return [
        wanted[name] if name in behind and not is_left_to_slider(*name) else no_update
        for name in held
    ]


def expected_controls(held: Held, change: FormChange) -> dict[str, Any]:
    """The value that each changed control is about to have. It needs no new request.

    A slider and its box follow each other, so one of them reports its value after the request.
    """
    before, after = change.on_controls(change.before), change.on_controls(change.values)
    names, changed = [str(Input(each["id"], "value")) for each in ctx.states_list[0]], triggers()
    moved = {key for name, (_, key) in zip(names, held, strict=True) if name in changed}
    expected = {}
    for name, ((kind, key), value) in zip(names, held.items(), strict=True):
        show = CONTROL_KINDS[kind].show
        wanted = show(after, key)
        if key in moved or wanted != show(before, key) or not _holds(kind, value, wanted):
            expected[name] = wanted
    return expected


def notice_box(texts: Sequence[str]) -> Children:
    if not texts:
        return None
    lines = [html.P(text) for text in texts]
    return dbc.Alert(lines, color="warning", dismissable=True, is_open=True, fade=False)


def whole_link(link: str, browser: Browser) -> str:
    return f"{browser.origin}{get_relative_path(link)}"


def _hidden_parts(before: Values, after: Values) -> list[Any]:
    conditions = [condition_named(str(output["id"]["when"])) for output in ctx.outputs_list[2]]
    return [
        no_update if holds(after) == holds(before) else not holds(after) for _, holds in conditions
    ]


def _new_options(held: Held, before: Values, after: Values) -> Outputs:
    found: Outputs = {}
    for kind, _ in held:
        if options := CONTROL_KINDS[kind].options:
            new = no_update if options(after) == options(before) else options(after)
            found.setdefault(kind, []).append(new)
    return found


def form_results(held: Held, change: FormChange, browser: Browser) -> Outputs:
    """The values for `form_outputs`."""
    before, after = change.on_controls(change.before), change.on_controls(change.values)
    expect_inputs(expected_controls(held, change))
    found: Outputs = {
        "state": change.state(),
        "controls": write_controls(held, after),
        "hidden": _hidden_parts(before, after),
        "link": whole_link(link_to(change.values), browser),
        "checks": change.checks or no_update,
        "caught_up": change.caught_up or no_update,
        **_new_options(held, before, after),
    }
    if change.is_by_user:
        found["notices"] = notice_box(change.notices)
    if change.lost:
        found |= {"offers_undo": True, "lost": change.lost}
    elif change.undo is None:
        found["offers_undo"] = False
    if change.go:
        found["go"] = {"link": whole_link(change.go, browser), "stamp": uuid4().hex}
    if kept_back(change.values) != kept_back(change.before):
        found["kept_back"] = kept_back(change.values)
    return found


PAGE_FORM = FormIds("page", MATCH)


@latest_callback(
    output=form_outputs(PAGE_FORM),
    inputs=form_inputs(PAGE_FORM),
    greys_out=[PAGE_FORM.part("link")],
)
def update_page(
    controls: list[Any], actions: Actions, state: FormState, browser: Browser
) -> Outputs:
    change = FormChange(state)
    held = apply_to(change, controls, actions)
    return form_results(held, change, browser)


def copy_link(ids: FormIds) -> Component:
    """Every form has one. Its content is the form's link."""
    return CopyLink(id=ids.part("link"), tracker=ids.tracker)


def form_parts(
    ids: FormIds,
    values: Values,
    gate: RequestGate,
    in_address: bool = True,
    on_controls: Values | None = None,
) -> Component:
    """A form's notices and stores. At most one form on a page is `in_address`."""
    state = FormState.of(values, on_controls).model_dump()
    undo = undo_notice(html.Span(id=ids.part("undo-text")), ids.part("undo"), ids.action(Undo()))
    return box(
        "form-parts",
        html.Div(notice_box(values.notices), id=ids.part("notices"), **aria(live="polite")),
        undo,
        gate,
        dcc.Store(id=ids.state, data=state),
        dcc.Store(id=ids.pressed, data=[]),
        dcc.Store(id=ids.inbox),
        dcc.Store(id=ids.checks),
        Address(id=ids.part("address"), mirrors=in_address, kept_back=kept_back(values)),
        EditTracker(id=ids.tracker, gate=gate.id),  # type: ignore[attr-defined]
    )


def page_form(controls: Controls) -> Component:
    """The parts of a form that does not train. It also needs a Copy link."""
    return form_parts(controls.ids, controls.values, update_page.gate(form=controls.ids.name))


def send(action: Action) -> Action:
    """For a form's inbox."""
    return action.with_changes(stamp=uuid4().hex)


in_browser(
    "queueAction",
    Output(ANY_FORM.pressed, "data"),
    Input(ANY_FORM.actions, "n_clicks"),
    Input(ANY_FORM.inbox, "data"),
    Input(ANY_FORM.sender(ALL), "action"),
    State(ANY_FORM.pressed, "data"),
    State(ANY_FORM.state, "data"),
)
in_browser(
    "relay", Output(ANY_FORM.part("address"), "link"), Input(ANY_FORM.part("link"), "content")
)
