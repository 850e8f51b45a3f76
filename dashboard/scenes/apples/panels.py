"""The pictures, display controls and table that the lessons about apples share."""

from dash import ALL, Input, Output, html
from dash.development.base_component import Component

from dashboard.course.stage import Stage, optional, slot
from dashboard.formats import factor, figure, pair
from dashboard.scenes.apples import settings as s
from dashboard.scenes.apples.angled_view import angled_view
from dashboard.scenes.apples.diagram import picture_diagram
from dashboard.scenes.apples.model import CLASS_NAMES, NAMES, ApplePicture, Look
from dashboard.scenes.apples.top_view import top_view
from dashboard.settings.setting import Values
from dashboard.ui.actions import Reset
from dashboard.ui.angled_view import AngledView
from dashboard.ui.components import Children, Draggable, Html
from dashboard.ui.conditions import Condition, condition, has
from dashboard.ui.controls import Controls
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import Outputs
from dashboard.ui.markup import box, button, conditional, key, labelled, readout, table
from dashboard.ui.plots import orbit

CLASSES = ("0, unripe", "1, ripe")
APPLE_KEYS = {"ripe": "ripe", "unripe": "unripe", "wrong": "the rule is wrong"}


def shows(panel: str) -> Condition:
    return has(s.NEURON_PANELS, panel)


@condition
def has_room_for_score_plane(values: Values) -> bool:
    is_lifted = values.texts.get("model") == "lift"
    return (values[s.DISPLAY], values[s.VIEW]) == ("regions", "angled") and not is_lifted


def top_plot(ids: FormIds) -> Component:
    return Draggable(Html(id=ids.part("top"), html="", className="apple-map"), id=ids.part("drag"))


def apple_keys() -> list[Component]:
    return [key(symbol, meaning) for symbol, meaning in APPLE_KEYS.items()]


def apple_slots(controls: Controls, *plot: Children) -> list[Component]:
    diagram = Html(id=controls.ids.part("diagram"), html="", className="wiring")
    return [
        slot("plot", box("picture", *plot), **controls.conditional(shows("plot"), "plot")),
        slot("wiring", box("picture", diagram), **controls.conditional(shows("diagram"), "wiring")),
    ]


def correct_count(controls: Controls) -> Component:
    count = labelled("Correct", readout("correct", id=controls.ids.part("correct")))
    return controls.shown_when(shows("plot"), "correct", optional(controls, "correct", count))


def _options(controls: Controls, *first: Children) -> Component:
    return box(
        "view-options",
        *first,
        controls.buttons(s.DISPLAY, titled=False),
        controls.buttons(s.VIEW, titled=False),
        controls.switch(s.INPUT_PLANE),
        controls.shown_when(has_room_for_score_plane, "switch", controls.switch(s.SCORE_PLANE)),
        controls.switch(s.OPAQUE),
        button("Reset", "arrow-counterclockwise", id=controls.ids.action(Reset())),
    )


def neuron_sliders(controls: Controls) -> list[Component]:
    return [
        controls.shown_when(shows("weights"), "neuron", *map(controls.slider, (s.W1, s.W2))),
        controls.shown_when(shows("bias"), "neuron", controls.slider(s.BIAS)),
    ]


def apple_stage(controls: Controls, *sliders: Children, models: Children = None) -> Stage:
    part, when = controls.ids.part, controls.shown_when
    turnable = orbit(controls, AngledView(id=part("angled"), label="The apples, in 3D"))
    plot = (
        box("view", top_plot(controls.ids), id=part("top-view"), hidden=True),
        conditional("view", turnable, id=part("angled-view"), hidden=True),
        html.Div(id=part("legend"), className="legend"),
    )
    boundary = html.P(readout("state", id=part("boundary")), className="boundary-words")
    chooser = box("chooser", controls.buttons(s.FED_APPLE))
    return Stage(
        pictures=apple_slots(controls, *plot),
        numbers=[correct_count(controls), optional(controls, "boundary", boundary)],
        controls=[*sliders, when(shows("diagram"), "apple", optional(controls, "apple", chooser))],
        more=[
            when(shows("options"), "options", _options(controls, models)),
            when(shows("table"), "table", box("apples", id=part("table"))),
        ],
    )


def apple_outputs(ids: FormIds) -> dict[str, Output]:
    texts = ("legend", "correct", "boundary", "table")
    return {
        "top": Output(ids.part("top"), "html"),
        "drag": Output(ids.part("drag"), "drag"),
        "angled": Output(ids.part("angled"), "figure"),
        "hides_top": Output(ids.part("top-view"), "hidden"),
        "hides_angled": Output(ids.part("angled-view"), "hidden"),
        "diagram": Output(ids.part("diagram"), "html"),
        **{name: Output(ids.part(name), "children") for name in texts},
    }


def other_triggers(ids: FormIds) -> list[Input]:
    """With the sliders, these are all that need a new picture. The camera needs none."""
    choices = [Input(ids.control(kind, ALL), "value") for kind in ("choice", "switch")]
    return [*choices, ids.step, Input(ids.pressed, "data")]


def _legend(picture: ApplePicture, look: Look, is_angled: bool) -> list[Component]:
    is_shaded = look.display == "regions" and not (is_angled and picture.is_lifted)
    has_surface = is_angled and is_shaded and look.score_plane
    drawn = {
        ("outline", "map (input plane)"): is_angled and look.input_plane,
        ("score-plane", "score plane"): has_surface,
        ("boundary", "boundary"): is_shaded and picture.regions.boundary,
        ("crease", "fold"): is_shaded
        and picture.regions.creases
        and (has_surface or not is_angled),
    }
    return [*apple_keys(), *(key(*entry) for entry, is_drawn in drawn.items() if is_drawn)]


def _table(picture: ApplePicture) -> Component:
    points, predicted, right = picture.model.points, picture.model.predicted, picture.model.right
    rows = [
        [
            key(CLASS_NAMES[int(points.y[0, i])], name),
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


def show_apples(ids: FormIds, picture: ApplePicture, values: Values) -> Outputs:
    """The values for `apple_outputs`."""
    is_angled = values[s.VIEW] == "angled"
    look = Look(values[s.DISPLAY], values[s.INPUT_PLANE], values[s.SCORE_PLANE], values[s.OPAQUE])
    if is_angled:
        found: Outputs = {"angled": angled_view(picture, look)}
    else:
        has_line = picture.has_one_line and look.display == "regions"
        drag = ids.drag("neuron", *s.NEURON) if has_line else None
        found = {"top": top_view(picture, look), "drag": drag}
    return found | {
        "hides_top": is_angled,
        "hides_angled": not is_angled,
        "diagram": picture_diagram(picture, NAMES.index(values[s.FED_APPLE].upper())),
        "legend": _legend(picture, look, is_angled),
        "correct": picture.model.correct,
        "boundary": picture.state,
        "table": _table(picture),
    }
