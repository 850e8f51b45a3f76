"""What a lesson can hold besides prose. Each is a fenced block of YAML, named as in BLOCKS."""

from typing import Literal

from pydantic import BaseModel, ConfigDict


class Block(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Front(Block):
    """The front matter, which also makes the page's menu entry and its card on the home page."""

    order: int
    menu: str
    title: str
    summary: str
    picture: str = ""  # a link to the network on the card; by default, the page's own
    picture_kind: Literal["field", "space", "units", "wall", "points"] = "field"
    scene: str = "lesson"  # the module in dashboard/pages that draws what stands beside the text
    defaults: str = ""  # a query: where this page's defaults differ from the usual ones
    # For a scene that trains:
    controls: list[str] = []  # the keys of the settings that have a control
    datasets: list[str] = ["rings", "moons", "xor", "spiral"]
    readouts: list[str] = ["train_loss", "train_accuracy", "test_accuracy"]
    unlock: dict[str, int] = {}  # the step from which a control, readout, play or diagram is on


class Try(Block):
    """An experiment: a button for the student, and a test of what is said about it."""

    name: str
    set: str  # a query. Whatever is not named goes back to its default.
    play: bool = True  # train, or move, to the epoch or stage in `set` while the student watches
    shows: str
    expect: dict[str, str]  # by the names in tests/lessons/facts.py: exact text, or LOW..HIGH


class Answer(Block):
    say: str
    why: str
    right: bool = False


class Question(Block):
    ask: str
    answers: list[Answer]


class Guess(Question):
    """A question asked before the lesson has given the answer."""


class Step(Block):
    """Begins a step of the tour, which runs until the next step or heading."""

    title: str
    act: str = ""
    set: str = ""  # a query, as in an experiment
    keep: list[str] = []  # the keys of settings that stay as the student left them
    marks: list[str] = []  # what to highlight on the picture
    expect: dict[str, str] = {}
    scene: str = ""  # the network whose stages are on show
    stages: tuple[int, int] = (0, 0)  # where the step's move begins and ends


class Trial(Block):
    """A many-seed table, from stored results. Prose quotes it as {name.ROW.COLUMN}."""

    name: str
    caption: str
    set: str  # a query for /trials
    columns: list[str] = ["median", "perfect"]


class Trained(Block):
    """A network that is trained once, rounded and stored."""

    name: str
    set: str  # a query for /playground


class Handover(Block):
    """A button that opens the experiment on show in another page."""

    name: str
    to: Literal["playground", "trials"] = "playground"


class Code(Block):
    function: str  # in the engine, as module.name


class Exhibit(Block):
    name: str  # in dashboard/components/exhibits.py, or one that the lesson's scene provides


BLOCKS: dict[str, type[Block]] = {
    kind.__name__.lower(): kind
    for kind in (Try, Question, Guess, Step, Trial, Trained, Handover, Code, Exhibit)
}
