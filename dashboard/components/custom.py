"""Foldlab's own Dash components. Each has a React function of its name in assets/js/components.

They need no build step. A class's annotations are its props, and those marked "out" are set by the
component itself. docs/architecture.md says why dcc and dbc cannot do each one's job.
"""

from collections.abc import Mapping
from typing import Any

from dash import ClientsideFunction, clientside_callback
from dash.dependencies import DashDependency
from dash.development.base_component import Component

NAMESPACE = "foldlab"

Children = Any  # whatever Dash takes: text, a component, or a list of them
Id = str | dict[str, Any]


def in_browser(function: str, *wiring: DashDependency, initial_call: bool = False) -> None:
    """A clientside callback, by the name of its function in assets/js/callbacks."""
    clientside_callback(
        ClientsideFunction(NAMESPACE, function), *wiring, prevent_initial_call=not initial_call
    )


class CustomComponent(Component):
    _namespace = NAMESPACE

    def __init_subclass__(cls) -> None:
        cls._type = cls.__name__
        cls._prop_names = ["id", "children", "className", *cls.__annotations__]
        cls._valid_wildcard_attributes = cls.available_wildcard_properties = []

    def __init__(self, children: Children = None, **props: Any) -> None:
        # For each prop, Dash imports the namespace to word its errors. A failed import is slow.
        self._namespace = "dashboard"
        super().__init__(children=children, **props)  # type: ignore[no-untyped-call]
        self._namespace = NAMESPACE


# Any page


class RequestGate(CustomComponent):
    """The browser's end of a `latest_callback`."""

    changes: Mapping[str, int]  # for each input, when it last changed
    wanted: bool
    sent: Any  # out
    reply: Any
    dims: list[Id]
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


class SliderName(CustomComponent):
    """Tells screen readers what the dcc.Slider inside is called, and what its positions mean."""

    label: str
    text: str
    stops: list[tuple[float, str]]  # for the callback that works out `text`


class Inert(CustomComponent):
    """While `hidden`, its children keep their place, but are greyed and cannot be used."""

    hidden: bool


class WhenShown(CustomComponent):
    """A Div whose children are drawn once it has been on show. Callbacks reach them before that."""

    delay: int  # further milliseconds
    shown: bool  # out


class PasteListener(CustomComponent):
    """Takes text that matches `pattern`, wherever outside a dialog it is pasted."""

    pattern: str
    pasted: Any  # out


class Orbit(CustomComponent):
    """Turns the 3D picture inside, by drag or arrow keys."""

    value: Mapping[str, str]  # in and out: turn and tilt, in degrees
    camera: Any  # out, also during a drag
    label: str
    always: bool  # whether the picture is always 3D; otherwise a canvas inside says when it is


class Presenter(CustomComponent):
    """The Present button. It also hears P, PageDown and PageUp."""

    value: bool  # in and out
    paged: Any  # out


class TabStore(CustomComponent):
    """A dcc.Store for this tab, which goes on in memory if the browser's storage refuses it."""

    data: Any  # in and out


class DraftEditor(CustomComponent):
    """A worksheet's text, which the browser keeps beside the teacher's other drafts."""

    value: str  # out; at first, the text for a teacher who has no draft
    edited: Mapping[str, str]  # `text` for the open draft
    opened: Mapping[str, str]  # `text` for another draft
    link_pattern: str  # a text that matches is a link to open, and replaces nothing
    pasted: Any  # out: that link


class PreviewFrame(CustomComponent):
    """Another page of the app. Its controls are kept for as long as `front` stays the same."""

    link: Mapping[str, Any]  # link and front


class PlotPointer(CustomComponent):
    """Says where the square dcc.Graph inside is pressed or dragged."""

    reach: float  # of both axes, each way from 0
    keys: list[str]  # what to call them
    placed: Any  # out


class Thumbnail(CustomComponent):
    """A small, still picture of `models`: their points, field, space or units."""

    models: list[Any]
    kind: str


class RunPictures(CustomComponent):
    """A linked Thumbnail for each run of a trial, which can have a thousand."""

    cells: list[Any]


class DrawingPad(CustomComponent):
    """Points are drawn and erased on it. Its drawings are those of tables/drawing.py."""

    drawing: Any  # in and out
    blank: Any  # on show while `drawing` is empty
    tool: int | str  # the class to draw, or "erase"
    most: int  # points
    replaced: Any  # out: the drawing that a callback last took away, for Undo


# Inside a PlayerProvider, which lets them follow the same playhead


class PlayerProvider(CustomComponent):
    pass


class Player(CustomComponent):
    """Plays a run's reels. It draws nothing itself."""

    tracker: Id
    run: Any
    reel: Any
    slice: Any  # other axes for the same run
    watched: bool  # whether `weights` are wanted while it plays, with nothing selected
    options: Mapping[str, Any]
    clicks: Mapping[str, int]
    value: Mapping[str, str]  # in and out: what is selected
    inspecting: bool  # out
    wanted: Any  # out: the request for the next reel
    hurry: int  # out: counts the times that it could not wait for the next tick
    active: bool  # out: whether it needs ticks
    position: Any  # out
    linked: Any  # out: the epoch for the link
    phase: int  # out: how many of the run's live changes it has passed
    weights: Any  # out: those on show
    curves: Any  # out
    reached: int | None  # out: the number of the action whose target it is resting on
    captured: Any  # out: the history and the picture, after a click on "capture"


class Pane(CustomComponent):
    """In a comparison, the components inside it follow one pane. With no such pane, it is empty."""

    index: int  # from 0


class Field(CustomComponent):
    """The prediction over the plane. `line`, if given, is drawn in its place."""

    line: list[list[float]] | None


class NetworkDiagram(CustomComponent):
    resizable: str  # "yes", "locked" or "hidden"
    weight_format: Mapping[str, Any]  # options of Intl.NumberFormat
    resized: Any  # out


class ForSelection(CustomComponent):
    """Its children are about `select`, and are not shown once something else is selected."""

    select: str
    tag: str


class WeightEditor(CustomComponent):
    """A box and a slider for the selected weight."""

    offer: Any  # its value, as the server has it
    disabled: bool
    action: Any  # out: an edit of the weight that was selected when it was made


class UnitPicture(CustomComponent):
    """The selected unit's output over the plane, or if `bare` the prediction alone."""

    bare: bool


class Readout(CustomComponent):
    """One of the texts that Python made for the frame on show. With none, it shows nothing."""

    name: str
    role: str
    public: bool  # whether it has the `data-readout` of its name; by default it does


class StrokePad(CustomComponent):
    strokes: list[Any]  # in and out: each is a list of points, across and down from 0 to 1
    most: int  # points


class UnitGallery(CustomComponent):
    """The first layer's weights as pictures, if the inputs are pixels."""


class ConfusionTable(CustomComponent):
    """Each count is a button that selects its cell."""


class Timeline(CustomComponent):
    disabled: bool


# Inside a StageProvider, which does the same for a staged forward pass


class StageProvider(CustomComponent):
    arrow_keys: bool


class StagePlayer(CustomComponent):
    """Moves through `stops`. It draws nothing itself."""

    stops: list[Any]
    value: float  # in and out: a position, which is a whole number at each stop
    last_value: float  # the value that stands for the last stop, however many there are
    delivered: Any  # one scene's stages
    pace: str
    toggles: int  # counts the presses of Play
    rewinds: int  # and of the button that plays the stages backwards
    fetches: bool  # whether its scenes must be delivered
    replay: Any
    autoplay: bool
    wanted: str | None  # out: the scene whose stages it needs next
    reached: int | None  # out


class StageButtons(CustomComponent):
    pass


class StageScrubber(CustomComponent):
    pass


class PlayLabel(CustomComponent):
    """Its children while the stages rest, and "Pause" while they move."""


class AtStage(CustomComponent):
    """A list item that is marked while its stage is on show."""

    stage: int


class Space(CustomComponent):
    """A grid and points, moving through the stages."""

    bare: bool
    line: list[float]  # the student's own, as w₁, w₂ and b, for a stop with the mark "own-line"


class LiveSpace(CustomComponent):
    """The same for a network in training. It must also be inside a PlayerProvider."""

    is_backward: bool  # out: whether the last pass to be played was the backward one
    arrows: Any  # its gradients


class MatrixSpace(CustomComponent):
    """The same for one matrix, with its columns as arrows."""

    view: Any
    number_format: Mapping[str, Any]
