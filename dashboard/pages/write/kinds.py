"""Each kind of card: what it is called, and the boxes in which it is edited."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from dashboard.catalog import course, pages
from dashboard.course.facts import trains, trains_dense
from dashboard.course.worksheet_checks import NO_CONTROL
from dashboard.course.worksheets import scenes
from dashboard.lesson_format.blocks import Front
from dashboard.pages.write.cards import FRONT, TEXT
from dashboard.pages.write.fields import Box, Chips, Lines, Menu, NumberBox, Rows, Tick
from dashboard.pages.write.goal_box import GOAL
from dashboard.settings.setting import Values
from dashboard.settings.training import DATA
from dashboard.trainer.panels import READOUTS

USUAL = Front()


@dataclass(frozen=True)
class Setup(Box):
    """Settings, which are shown in words and taken from the controls in the preview."""

    look = "setup"

    def typed(self, form: Any, prefix: str = "") -> Any:
        return None


class Kind(NamedTuple):
    label: str
    icon: str
    boxes: Sequence[Box]
    hint: str = ""
    blank: Mapping[str, Any] | None = None  # the fields of a new one, if Add offers it


def _pictures(values: Values) -> dict[str, str]:
    lesson = values.form.lesson
    has_steps = bool(lesson and lesson.steps)
    names = [name for name in scenes() if has_steps or not pages()[name].needs_steps]
    of_lessons = {
        path[1:]: f"From the lesson “{each.front.title}”"
        for path, each in course().items()
        if path[1:] in names
    }
    return {"lesson": "A network that trains", "text": "No picture"} | of_lessons


def _settings(values: Values) -> dict[str, str]:
    keys = (key for key in values.form.deciding_keys if key not in NO_CONTROL)
    return {key: values.form.setting(key).label for key in keys}


def _controls(values: Values) -> dict[str, str]:
    return _settings(values) if trains_dense(values) else {}


def _datasets(values: Values) -> dict[str, str]:
    has_picker = values.form.lesson and DATA.key in values.form.lesson.front.controls
    return {name: label for name, label in DATA.labels.items() if has_picker and name != "own"}


def _readouts(values: Values) -> dict[str, str]:
    labels = {name: label for name, (label, _) in READOUTS.items()} | {"parameters": "Parameters"}
    return labels if trains(values) else {}


def _changeable(values: Values) -> dict[str, str]:
    """A student can change only what has a control."""
    lesson, found = values.form.lesson, _settings(values)
    if not (lesson and trains_dense(values)):
        return found
    return {key: label for key, label in found.items() if key in lesson.front.controls}


def free_settings(values: Values) -> list[str]:
    """What a new challenge lets students change. Easier data would not be a solution."""
    return [key for key in _changeable(values) if key not in {"data", "problem", "noise", "points"}]


ASK = Box("ask", "Question", is_needed=True)
BUTTON = Box("name", "The button's words", is_needed=True)
POINTS = NumberBox("points", "Points", "1")
SETUP = Setup("set", "Settings")
CHOICES = Rows(
    "answers",
    "Choices (tick each that is right)",
    is_needed=True,
    boxes=(Tick("right", "Right"), Box("say", "Choice", is_needed=True), Box("why", "Feedback")),
    least=2,
)
TWO_CHOICES = {"ask": "", "answers": [{"say": ""}, {"say": ""}]}

KINDS = {
    FRONT: Kind("Title and picture", "card-heading", (
        Box("title", "Title", USUAL.title),
        Menu("scene", "Picture", options=_pictures, usual=USUAL.scene),
        Chips("controls", "Controls", options=_controls),
        Setup("defaults", "Opening settings"),
        Tick("practice", "Practice: students get feedback at once, so their link holds the key"),
        Box("question", "Opening question", is_rare=True),
        Chips("datasets", "Data on offer", is_rare=True, options=_datasets, usual=USUAL.datasets),
        Chips("readouts", "Numbers on show", is_rare=True, options=_readouts, usual=USUAL.readouts),
        Box("aim", "Aim, after “In about … minutes you will be able to”", is_rare=True),
        NumberBox("minutes", "Minutes", is_rare=True),
        NumberBox("core", "Steps that everyone takes", "All", is_rare=True),
        Box("language", "Language, for screen readers", "fr", is_rare=True),
    )),
    "question": Kind("Choice", "ui-radios", (ASK, CHOICES, POINTS), blank=TWO_CHOICES),
    "number": Kind(
        "Number", "123",
        (
            ASK,
            NumberBox("answer", "Answer"),
            NumberBox("within", "May be out by", "0"),
            POINTS,
            Box("unit", "Unit", is_rare=True),
            Box("why", "The working", is_rare=True),
            Box("hint", "Hint, after a wrong answer", is_rare=True),
            Rows("mistakes", "Likely wrong answers", is_rare=True, boxes=(
                NumberBox("answer", "Wrong answer", is_needed=True),
                Box("why", "Its cause", is_needed=True),
            )),
            Rows("again", "The question again, with new numbers", is_rare=True, boxes=(
                Box("ask", "New question", is_needed=True),
                NumberBox("answer", "Its answer", is_needed=True),
                Box("why", "Its working", is_needed=True),
            )),
        ),
        "Students may type a decimal point or comma, or a fraction.",
        {"ask": ""},
    ),
    "written": Kind(
        "Written", "pencil",
        (
            ASK,
            Box("key", "What a good answer says, for you alone"),
            POINTS,
            Box("model", "An answer to show students, in practice", is_rare=True),
        ),
        "You give the points when you mark it.",
        {"ask": ""},
    ),
    "try": Kind(
        "Experiment", "play-circle",
        (
            BUTTON,
            SETUP,
            Box("shows", "What to say once it has run"),
        ),
        "A button that sets the controls, and trains if the picture is a network that trains.",
        {"name": "Run it"},
    ),
    "challenge": Kind(
        "Challenge", "flag",
        (
            Box("ask", "Task", is_needed=True),
            SETUP,
            Chips("change", "Students may change", options=_changeable),
            GOAL,
            POINTS,
            Box("hint", "Hint, after one miss", is_rare=True),
            Box("working", "A way to do it, after two misses, in practice", is_rare=True),
            Box("done", "What to say once it is solved", is_rare=True),
        ),
        "Students reach the goal with the controls, and press Check.",
        {"ask": ""},
    ),
    TEXT: Kind(
        "Text", "text-left", (Box("text", "Text", is_needed=True),),
        "**Two stars** make bold words, ## begins a heading, and $w_1 x^2$ is a formula.",
        {},
    ),
    "guess": Kind(
        "Guess", "lightbulb", (ASK, CHOICES, NumberBox("points", "Points", "0")),
        "A prediction. Put an experiment straight after it.",
        TWO_CHOICES,
    ),
    "step": Kind(
        "Step", "signpost",
        (Box("title", "The step's title", is_needed=True), Box("do", "Instruction"), SETUP),
        "Students see one step at a time. It has the cards from here to the next step.",
        {"title": ""},
    ),
    "recap": Kind("Summary", "list-ul", (Lines("lines", "Points to remember, one a line"),)),
    "fold": Kind(
        "Fold", "chevron-down", (Box("title", "Title", "Go further"),),
        "It folds away the cards after it.",
    ),
    "comparison": Kind("Comparison", "layout-split", (Box("caption", "Caption", is_needed=True),)),
    "trial": Kind("Table of many runs", "table", (Box("caption", "Caption", is_needed=True),)),
    "handover": Kind("Link to a tool", "box-arrow-up-right", (BUTTON,)),
    "trained": Kind("Stored network", "diagram-3", (), "The lesson's picture uses it."),
    "exhibit": Kind("Drawing", "image", (), "One of the lesson's own drawings."),
    "code": Kind("Code", "code", (), "It shows a function of the engine."),
}  # fmt: skip
QUESTIONS = ("question", "guess", "number", "written", "challenge")
