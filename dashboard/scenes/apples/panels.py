"""The pictures, display controls and table that the lessons about apples share."""

from typing import Annotated, Literal

from dash import Input, Output, Patch, dcc, html
from dash.development.base_component import Component
from pydantic import Field

from dashboard.formats import factor, figure, pair
from dashboard.messages import Message
from dashboard.scenes.apples import settings as s
from dashboard.scenes.apples.angled_view import angled_view
from dashboard.scenes.apples.diagram import picture_diagram
from dashboard.scenes.apples.markers import Look
from dashboard.scenes.apples.model import NAMES, ApplePicture
from dashboard.scenes.apples.top_view import top_view
from dashboard.settings.setting import Values
from dashboard.ui.actions import Reset
from dashboard.ui.components import Children, Html
from dashboard.ui.conditions import Condition, condition, has
from dashboard.ui.controls import Controls
from dashboard.ui.figures import Figure, themed
from dashboard.ui.form import copy_link
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import Outputs
from dashboard.ui.markup import box, button, key, labelled, readout, table
from dashboard.ui.plots import blank_graph, orbit, plot_box
from dashboard.ui.shell import BROWSER, Browser

Weight = Annotated[float, Field(ge=s.WEIGHT.low, le=s.WEIGHT.high)]
Apple = Literal["a", "b", "c", "d"]

CLASSES = ("0, unripe", "1, ripe")
TRACE_KEYS = {"score plane": "score-plane", "boundary": "boundary", "crease": "crease"}
NO_WEBGL = "This browser has no WebGL, so the 3D picture is shown from above."


class View(Message):
    """What `view_inputs` give."""

    browser: Browser
    webgl: bool | None
    view: str
    apple: Apple
    display: str
    input_plane: bool
    score_plane: bool
    opaque: bool


def shows(panel: str) -> Condition:
    return has(s.NEURON_PANELS, panel)


@condition
def has_room_for_score_plane(values: Values) -> bool:
    is_lifted = values.texts.get("model") == "lift"
    return (values[s.DISPLAY], values[s.VIEW]) == ("regions", "angled") and not is_lifted


def top_plot(ids: FormIds) -> Component:
    return plot_box("The apples from above", blank_graph(ids.part("top")))


def pictures(controls: Controls, *plot: Children, more: Children = None) -> Component:
    """The plot, and the diagram beside it. The stylesheet enlarges a diagram that is alone."""
    diagram = Html(id=controls.ids.part("diagram"), html="", className="wiring")
    return box(
        "pictures",
        controls.shown_when(shows("plot"), "plot", box("panel picture", *plot)),
        controls.shown_when(shows("diagram"), "diagram", box("panel picture neurons", diagram)),
        more,
    )


def _options(controls: Controls, *first: Children) -> Component:
    return box(
        "panel control-list beside",
        *first,
        controls.buttons(s.DISPLAY, titled=False),
        controls.buttons(s.VIEW, titled=False),
        box(
            "",
            controls.switch(s.INPUT_PLANE),
            controls.shown_when(has_room_for_score_plane, "switch", controls.switch(s.SCORE_PLANE)),
            controls.switch(s.OPAQUE),
        ),
        button("Reset", "arrow-counterclockwise", id=controls.ids.action(Reset())),
    )


def neuron_sliders(controls: Controls) -> list[Component]:
    return [
        controls.shown_when(shows("weights"), "neuron", *map(controls.slider, (s.W1, s.W2))),
        controls.shown_when(shows("bias"), "neuron", controls.slider(s.BIAS)),
    ]


def apple_panels(
    controls: Controls, *sliders: Children, models: Children = None
) -> list[Component]:
    part, when = controls.ids.part, controls.shown_when
    solid = blank_graph(part("angled"), scene={})
    plot = (
        box("view", top_plot(controls.ids), id=part("top-view"), hidden=True),
        box("view", orbit(controls, solid, always=True, className="plot"), id=part("angled-view")),
        html.Div(id=part("legend"), className="legend"),
        box(
            "verdict",
            labelled("Correct", readout("correct", id=part("correct"))),
            html.P(readout("state", id=part("boundary")), role="status"),
        ),
        dcc.Store(id=part("webgl")),
    )
    chooser = when(shows("diagram"), "apple", box("chooser", controls.buttons(s.FED_APPLE)))
    return [
        pictures(controls, *plot),
        box("panel sliders", *sliders, chooser, copy_link(controls.ids)),
        when(shows("options"), "options", _options(controls, models)),
        when(shows("table"), "table", box("panel below", box("apples", id=part("table")))),
    ]


def apple_outputs(ids: FormIds) -> dict[str, Output]:
    texts = ("legend", "correct", "boundary", "table")
    return {
        "top": Output(ids.part("top"), "figure"),
        "angled": Output(ids.part("angled"), "figure"),
        "hides_top": Output(ids.part("top-view"), "hidden"),
        "hides_angled": Output(ids.part("angled-view"), "hidden"),
        "diagram": Output(ids.part("diagram"), "html"),
        **{name: Output(ids.part(name), "children") for name in texts},
    }


def view_inputs(ids: FormIds) -> dict[str, Input]:
    choices = s.VIEW, s.FED_APPLE, s.DISPLAY
    return {
        "browser": Input(BROWSER, "data"),
        "webgl": Input(ids.part("webgl"), "data"),
        **{choice.key: Input(ids.choice(choice), "value") for choice in choices},
        **{switch.key: Input(ids.switch(switch), "value") for switch in s.SWITCHES},
    }


def _legend(drawn: Figure, is_angled: bool, *more: Children) -> list[Children]:
    names = {trace["name"] for trace in drawn["data"]}
    found = {"class-0": "unripe, class 0", "class-1": "ripe, class 1", "wrong": "wrong"}
    if is_angled:
        found["outline"] = "input plane"
    found |= {symbol: name for name, symbol in TRACE_KEYS.items() if name in names}
    return [*(key(symbol, meaning) for symbol, meaning in found.items()), *more]


def _table(picture: ApplePicture) -> Component:
    points, predicted, right = picture.model.points, picture.model.predicted, picture.model.right
    rows = [
        [
            key(f"class-{int(points.y[0, i])}", name),
            pair(points.x[:, i]),
            f"{picture.sums[i]} = {figure(picture.heights[i])}",
            *(
                [f"−1 × {factor(picture.heights[i])} = {figure(picture.model.scores[i])}"]
                if picture.is_lifted
                else []
            ),
            CLASSES[int(predicted[i])] + ("" if right[i] else " (wrong)"),
            CLASSES[int(points.y[0, i])],
        ]
        for i, name in enumerate(NAMES)
    ]
    sums = ["Height x₃", "Score"] if picture.is_lifted else ["Sum: the score"]
    return table("The apples", ["Apple", "Inputs", *sums, "Prediction", "Label"], rows)


def _all_but_the_camera(drawn: Figure) -> Patch:
    patch = Patch()
    patch["data"] = drawn["data"]
    patch["layout"]["scene"].update(drawn["layout"].pop("scene"))
    patch["layout"].update(drawn["layout"])
    return patch


def show_apples(picture: ApplePicture, view: View) -> Outputs:
    """The values for `apple_outputs`."""
    is_angled = view.view == "angled" and bool(view.webgl)
    look = Look(view.display, view.input_plane, view.score_plane, view.opaque)
    draw = angled_view if is_angled else top_view
    drawn = themed(draw(picture, look), view.browser.theme)
    return {
        **({"angled": _all_but_the_camera(drawn)} if is_angled else {"top": drawn}),
        "hides_top": is_angled,
        "hides_angled": not is_angled,
        "diagram": picture_diagram(picture, NAMES.index(view.apple.upper())),
        "legend": _legend(drawn, is_angled, *([] if view.webgl else [html.Span(NO_WEBGL)])),
        "correct": picture.model.correct,
        "boundary": picture.state,
        "table": _table(picture),
    }
