"""The pictures and transport of /descent.

Python makes a backdrop for each plot, and a frame for each step: the points of the traces that
move, and the words. The browser puts the two together. After Play, an Interval shows each in turn.
"""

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
from dashboard.ui.figures import Figure, themed
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import Outputs
from dashboard.ui.markup import box, button, key, labelled, readout
from dashboard.ui.plots import blank_graph, orbit, plot_box

TICK = 140  # milliseconds a step
FORM = FormIds("page", "descent")
BACKDROPS, FRAMES, DRAWN, PLAYING, PLAYHEAD, TIMER, WORKING = map(
    FORM.part, ("backdrops", "frames", "drawn", "playing", "playhead", "timer", "working")
)
PLAY, STEP, RESET, FIT, BOWL = map(FORM.part, ("play", "one-step", "rewind", "fit", "bowl"))
SLOTS, POINTERS = FORM.part("slot", name=ALL), FORM.part("pointer", name=ALL)
STEPS = FORM.slider(d.STEPS)
DRAGGED = ("map", "fit", "curve")  # in the order of the pictures
IN_SVG = {"fit", "bowl"}  # the other pictures are Plotly's


class Playing(Message):
    """One press of Play: the steps from `first` are to be shown in turn."""

    first: int
    stamp: float
    step: str | None = None  # of the lesson, as the form's state has it. It stops at another.
    action: int | None = None  # of the experiment that began it


class Drawn(Message):
    """What the browser has already."""

    backdrops: str = ""  # a digest of all that they depend on
    explored: tuple[float, float] | None = None  # the weights that have been tried


class Frame(TypedDict):
    traces: dict[str, dict[str, Figure]]  # by picture, then by trace
    words: dict[str, str]
    fit: str  # its whole picture, if that is on show
    balls: list[Shape]  # in the bowl, likewise


def _picture(controls: Controls, name: str, title: str) -> Component:
    if name == "bowl":
        plot = orbit(controls, AngledView(id=BOWL, label=title))
    elif name == "fit":
        plot = Html(id=FIT, html="", className="fit")
    else:
        plot = plot_box(title, blank_graph(FORM.part("graph", name=name)))
    if name in DRAGGED:
        plot = Draggable(plot, id=FORM.part("pointer", name=name))
    return box("picture chart", html.H3(title), plot)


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


def _backdrop(name: str, descent: Descent, values: Values) -> Figure:
    if name == "history":
        return losses.history(descent, int(max(values[d.STEPS], values[d.STOP])))
    still = {"log": costs.log, "shares": costs.shares, "curve": losses.curve}
    still |= {"map": losses.contour_map, "rates": losses.rates}
    return still[name](descent)


def _frame(descent: Descent, values: Values, names: list[str], seen: tuple[float, float]) -> Frame:
    moving = {"log": costs.log_at, "shares": costs.shares_at, "map": losses.contour_map_at}
    moving |= {"history": losses.history_at, "rates": losses.rates_at}
    has_slope = "slope" in values[d.SHOW]
    span = (-d.REACH, d.REACH) if has_slope else seen
    traces = {
        name: losses.curve_at(descent, span, has_slope)
        if name == "curve"
        else moving[name](descent)
        for name in names
        if name not in IN_SVG
    }
    return {
        "traces": traces,
        "words": words_about(descent, values[d.SHOW]),
        "fit": fit_picture(descent, is_small=len(names) > 2) if "fit" in names else "",
        "balls": balls(descent) if "bowl" in names else [],
    }


def show_descent(values: Values, playing: Playing | None, drawn: Drawn, theme: str) -> Outputs:
    descent = descent_of(values)
    names = d.panels_of(values)
    tried = (*(drawn.explored or ()), values[d.W])
    seen = max(min(tried), -d.REACH), min(max(tried), d.REACH)

    keys = [d.PROBLEM.key, d.SCALE.key, d.RULE.key]
    keys += [*descent.problem.symbols, d.STOP.key] if {"history", "rates"} & {*names} else []
    span = max(values[d.STEPS], values[d.STOP]) if "history" in names else 0
    mark = digest([theme, names, span, *(values.texts[each] for each in keys)]).hex()
    backdrops: Any = no_update
    if mark != drawn.backdrops:
        plots = {name: _backdrop(name, descent, values) for name in names if name not in IN_SVG}
        backdrops = themed(plots, theme)
        if "bowl" in names:
            backdrops["bowl"] = bowl(values[d.PROBLEM], values[d.SCALE])

    last = descent.steps
    first = min(max(playing.first, 0), last) if playing else last
    frames = [_frame(descent.until(n), values, names, seen) for n in range(first, last + 1)]
    return {
        "backdrops": backdrops,
        "frames": {"first": first, "frames": frames, "stamp": playing and playing.stamp},
        "drawn": Drawn(backdrops=mark, explored=seen),
        "hidden": [name not in names for name in d.PANELS],
        "drags": _drags(descent.problem),
    }


in_browser(
    "driveDescent",
    Output(PLAYING, "data"),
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
    Output(FORM.part("graph", name=ALL), "figure"),
    Output(BOWL, "figure"),
    Output(FORM.part("words", name=ALL), "children"),
    Output(WORKING, "html"),
    Output(FIT, "html"),
    *(Input(each, "data") for each in (BACKDROPS, FRAMES, PLAYHEAD)),
)
