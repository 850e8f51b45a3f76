"""The trainer's own Dash components. Their React functions are in js/components."""

from collections.abc import Mapping
from typing import Any

from dashboard.server.dash_internals import CustomComponent
from dashboard.ui.components import Id


class Thumbnail(CustomComponent):
    """A small, still picture of `models`: their points, field, space or units."""

    models: list[Any]
    kind: str


class BoundaryWall(CustomComponent):
    """A Thumbnail for each of hundreds of networks. Only those that change are painted again."""

    wall: Any  # from `wall_of`, in dense/walls.py
    fills: bool  # whether they are sized to fill the rest of the window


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
    urgent_asks: int  # out: counts the times that it could not wait for the next tick
    position: Any  # out
    checkpoint: Any  # out: the last from which the epoch on show can be reached
    linked: Any  # out: the epoch for the link
    phase: int  # out: how many of the run's live changes it has passed
    weights: Any  # out: those on show
    curves: Any  # out, at rest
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


class LossCurves(CustomComponent):
    marks_overfitting: bool  # whether it says where that began


class FramePicture(CustomComponent):
    """The HTML that the frame on show has as its readout "picture"."""


class UnitGallery(CustomComponent):
    """The first layer's weights as pictures, if the inputs are pixels."""


class ConfusionTable(CustomComponent):
    """Each count is a button that selects its cell."""


class Timeline(CustomComponent):
    disabled: bool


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
    tours: int  # and of the button that plays every stop that is left
    holds_steps: bool  # whether each stop has words, so that Play and the scrubber keep to its move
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
    drag: Any  # that moves it


class LiveSpace(CustomComponent):
    """The same for a network in training. It must also be inside a PlayerProvider."""

    is_backward: bool  # out: whether the last pass to be played was the backward one
    arrows: Any  # its gradients
