"""Foldlab's own Dash components. Each has a React function of its name in js/components.

They need no build step. A class's annotations are its props, and those marked "out" are set by the
component itself. docs/architecture.md says why dcc and dbc cannot do each one's job.
"""

from collections.abc import Mapping
from typing import Any

from dash import ClientsideFunction, clientside_callback
from dash.dependencies import DashDependency

from dashboard.server.dash_internals import NAMESPACE, CustomComponent

Children = Any  # whatever Dash takes: text, a component, or a list of them
Id = str | dict[str, Any]


def in_browser(function: str, *wiring: DashDependency, initial_call: bool = False) -> None:
    """A clientside callback, by the name of its function in any `callbacks` module."""
    clientside_callback(
        ClientsideFunction(NAMESPACE, function), *wiring, prevent_initial_call=not initial_call
    )


class RequestGate(CustomComponent):
    """The browser's end of a `latest_callback`."""

    changes: Mapping[str, int]  # for each input, when it last changed
    wanted: bool
    urgent: str | None  # an input, as "id.property"
    sent: Any  # out
    reply: Any
    greys_out: list[Id]
    quiet: bool  # no bar while it is late
    timeout: float


class Address(CustomComponent):
    """Shows `link` in the address bar without adding to the history, and opens `go`."""

    link: str
    kept_back: str  # more of the page's state, which a reload or Back finds in the history
    mirrors: bool
    go: Any


class EditTracker(CustomComponent):
    """Lets a button that works in the browser wait until the server has a form's edits."""

    gate: Id  # of the form's callback
    action: Any  # out: a catch-up
    caught_up: float  # its stamp, sent back


class CopyLink(CustomComponent):
    """It waits for edits that are on their way, and copies nothing if they cannot arrive."""

    content: str
    tracker: Id


class UpToDate(CustomComponent):
    """A fieldset that is disabled until `gate`, and every form, has had its latest answer."""

    gate: Id


class Html(CustomComponent):
    """HTML that the server made, from a lesson's Markdown or one of its own templates."""

    html: str
    inline: bool
    picked: Any  # out: the `data-pick` of what was clicked


class LiveHtml(CustomComponent):
    """The same, changed in place, so that it keeps its focus, its scrolling and what is typed."""

    html: str
    picked: Any  # out


class SliderName(CustomComponent):
    """Tells screen readers what the dcc.Slider inside is called, and what its positions mean."""

    label: str
    text: str
    stops: list[tuple[float, str]]  # for the callback that works out `text`


class Inert(CustomComponent):
    """While `hidden`, its children keep their place, but are greyed and cannot be used."""

    hidden: bool


class Conditional(CustomComponent):
    """A Div whose children are drawn once it has been on show. Each that is drawn slows Dash."""

    hidden: bool
    unmounts: bool  # whenever it is hidden. For children that keep nothing but their properties.


class WhenShown(CustomComponent):
    """A Div whose children are drawn once it has been on show. Callbacks reach them before that."""

    shown: bool  # out


class PasteListener(CustomComponent):
    """Takes text that matches `pattern`, wherever outside a dialog it is pasted."""

    pattern: str
    pasted: Any  # out


class Orbit(CustomComponent):
    """Turns the 3D picture inside, by drag or arrow keys."""

    value: Mapping[str, str]  # in and out: turn and tilt, in degrees
    label: str


class Draggable(CustomComponent):
    """A drag on the SVG inside moves sliders."""

    drag: Any  # from `FormIds.drag`, or None while there is nothing to move
    pressed: float  # out: when a drag last began


class Presenter(CustomComponent):
    """The Present button. It also hears P, PageDown and PageUp."""

    value: bool  # in and out
    paged: Any  # out


class TabStore(CustomComponent):
    """A dcc.Store for this tab, which goes on in memory if the browser's storage refuses it."""

    data: Any  # in and out
