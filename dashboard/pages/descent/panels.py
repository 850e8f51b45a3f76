"""The pictures and transport of /descent.

Python makes a frame for each step, with its charts and its words. A large part that stays still is
a backdrop, which the browser adds to each frame. After Play, an Interval shows the frames in turn.
"""

from collections.abc import Callable
from typing import Any, TypedDict

from dash import ALL, Input, Output, State, dcc, html, no_update
from dash.development.base_component import Component

from dashboard.caching import digest
from dashboard.course.stage import optional, slot
from dashboard.messages import Message
from dashboard.pages.descent import cost_figures as costs
from dashboard.pages.descent import loss_figures as losses
from dashboard.pages.descent import settings as d
from dashboard.pages.descent.bowl import balls, bowl
from dashboard.pages.descent.fit import fit_picture
from dashboard.pages.descent.model import Descent, Problem, descent_of
from dashboard.pages.descent.settings import RULES
from dashboard.pages.descent.words import words_about
from dashboard.settings.setting import Values
from dashboard.ui.angled_view import AngledView, Shape
from dashboard.ui.components import Draggable, Html, in_browser
from dashboard.ui.conditions import has
from dashboard.ui.controls import Controls
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import Outputs
from dashboard.ui.markup import box, button, key, labelled, readout
from dashboard.ui.plots import orbit

TICK = 140  # milliseconds a step
FORM = FormIds("page", "descent")
BACKDROPS, FRAMES, DRAWN, PLAYING, PLAYHEAD, TIMER, WORKING = map(
    FORM.part, ("backdrops", "frames", "drawn", "playing", "playhead", "timer", "working")
)
PLAY, STEP, RESET, BOWL = map(FORM.part, ("play", "one-step", "rewind", "bowl"))
SLOTS, POINTERS = FORM.part("slot", name=ALL), FORM.part("pointer", name=ALL)
STEPS = FORM.slider(d.STEPS)
DRAGGED = ("map", "fit", "curve")  # in the order of the pictures


class Playing(Message):
    """One press of Play: the steps from `first` are to be shown in turn."""

    first: int
    stamp: float
    step: str | None = None  # of the lesson, as the form's state has it. It stops at another.
    action: int | None = None  # of the experiment that began it


class Drawn(Message):
    """What the browser has already."""

    backdrops: str = ""  # a digest of all that tells them apart
    explored: tuple[float, float] | None = None  # the weights that have been tried


class Frame(TypedDict):
    charts: dict[str, str]  # the HTML of those on show, by name
    words: dict[str, str]
    balls: list[Shape]  # in the bowl, if that is on show


def _picture(controls: Controls, name: str, title: str) -> Component:
    if name == "bowl":
        plot = orbit(controls, AngledView(id=BOWL, label=title))
    else:
        plot = Html(id=FORM.part("chart", name=name), html="", className="plot")
    if name in DRAGGED:
        plot = Draggable(plot, id=FORM.part("pointer", name=name))
    return box("picture descent", html.H3(title), plot)


def descent_slots(values: Values) -> list[Component]:
    controls, shown = Controls(FORM, values), d.panels_of(values)
    return [
        slot(
            name,
            _picture(controls, name, title),
            id=FORM.part("slot", name=name),
            hidden=name not in shown,
        )
        for name, title in d.PANELS.items()
    ]


def stores() -> list[Component]:
    return [
        *(dcc.Store(id=each) for each in (BACKDROPS, FRAMES, DRAWN, PLAYING, PLAYHEAD)),
        dcc.Interval(id=TIMER, interval=TICK, disabled=True),
    ]


def descent_numbers(controls: Controls) -> list[Component]:
    def words(name: str) -> Component:
        return readout(name, id=FORM.part("words", name=name))

    when = controls.shown_when
    rules = [key(f"rule key-{name}", entry.label) for name, entry in RULES.items()]
    told = box(
        "descent-words",
        optional(controls, "working", Html(id=WORKING, html="", className="sums")),
        optional(controls, "ball", html.P(words("ball"))),
    )
    parts = (
        labelled("Loss", words("loss")),
        when(has(d.SHOW, "steps"), "count", labelled("Step", words("steps"))),
        optional(controls, "place", box("place", labelled("Now at", words("place")))),
        told,
        when(has(d.RULE, "race"), "legend", box("legend", *rules)),
    )
    return [box("holds-results", *parts, id=FORM.part("results"))]


def descent_buttons() -> Component:
    return box(
        "button-row",
        button("Play", color="primary", id=PLAY, className="play"),
        button("Step", "skip-end-fill", id=STEP),
        button("Reset", "arrow-counterclockwise", id=RESET),
    )


def _drags(problem: Problem) -> list[dict[str, Any] | None]:
    """For each of DRAGGED."""
    start = [{"w": d.W, "b": d.B, "v": d.V}[symbol] for symbol in problem.symbols]
    ball = FORM.drag("point", *start)
    return [ball, FORM.drag("slope", *start) if problem.is_line else None, ball]


def _backdrops(descent: Descent, values: Values, names: list[str]) -> dict[str, Any]:
    problem = values[d.PROBLEM], values[d.SCALE]
    makers: dict[str, Callable[[], Any]] = {
        "map": lambda: losses.contours(*problem),
        "bowl": lambda: bowl(*problem),
        "rates": lambda: losses.ends_by_rate(descent),
    }
    return {name: make() for name, make in makers.items() if name in names}


def _frame(descent: Descent, values: Values, names: list[str], seen: tuple[float, float]) -> Frame:
    has_slope = "slope" in values[d.SHOW]
    makers: dict[str, Callable[[], str]] = {
        "map": lambda: losses.contour_map(descent),
        "log": lambda: costs.log(descent),
        "fit": lambda: fit_picture(descent),
        "curve": lambda: losses.curve(descent, losses.ENDS if has_slope else seen, has_slope),
        "history": lambda: losses.history(descent, int(max(values[d.STEPS], values[d.STOP]))),
        "rates": lambda: losses.rates(descent),
        "shares": lambda: costs.shares(descent),
    }
    return {
        "charts": {name: make() for name, make in makers.items() if name in names},
        "words": words_about(descent, values[d.SHOW]),
        "balls": balls(descent) if "bowl" in names else [],
    }


def show_descent(values: Values, playing: Playing | None, drawn: Drawn) -> Outputs:
    descent = descent_of(values)
    names = d.panels_of(values)
    tried = (*(drawn.explored or ()), values[d.W])
    seen = max(min(tried), -d.REACH), min(max(tried), d.REACH)

    backdrops = _backdrops(descent, values, names)
    mark = digest([values[d.PROBLEM], values[d.SCALE], *backdrops, backdrops.get("rates")]).hex()
    last = descent.steps
    first = min(max(playing.first, 0), last) if playing else last
    frames = [_frame(descent.until(n), values, names, seen) for n in range(first, last + 1)]
    return {
        "backdrops": no_update if mark == drawn.backdrops else backdrops,
        "frames": {"first": first, "frames": frames, "stamp": playing and playing.stamp},
        "drawn": Drawn(backdrops=mark, explored=seen),
        "hidden": [name not in names for name in d.PANELS],
        "drags": _drags(descent.problem),
    }


in_browser(
    "driveDescent",
    Output(PLAYHEAD, "data"),
    Output(TIMER, "disabled"),
    Output(PLAY, "children"),
    *(Input(each, "n_clicks") for each in (PLAY, STEP, RESET)),
    Input(TIMER, "n_intervals"),
    Input(POINTERS, "pressed"),
    Input(FORM.state, "data"),
    State(STEPS, "value"),
    *(State(each, "data") for each in (PLAYING, PLAYHEAD, FRAMES, FORM.part("reached"))),
    State(STEPS, "max"),
)
in_browser(
    "showFrame",
    Output(FORM.part("chart", name=ALL), "html"),
    Output(BOWL, "figure"),
    Output(FORM.part("words", name=ALL), "children"),
    Output(WORKING, "html"),
    *(Input(each, "data") for each in (BACKDROPS, FRAMES, PLAYHEAD)),
)
