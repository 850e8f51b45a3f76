"""What a lesson can hold besides prose. Each is a fenced block of YAML, named as in BLOCKS."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

MAX_QUESTIONS = 60
# Of the course's questions. Hand-ins name theirs, and so keep their scores. 2.0.0 had the first.
EDITION = 2
MAX_TYPED, MAX_WRITTEN = 60, 2000  # characters in an answer
OWN_WORK = (
    0  # the id under which a student's work keeps their drawings or text. No question has it.
)
PARTS = {
    "computes": "What a network computes",
    "learns": "How it learns",
    "using": "Using it well",
    "world": "Networks in the world",
}

StepNumber = Annotated[int, Field(ge=1, le=1000)]


class Block(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Front(Block):
    """The front matter, which also makes the page's menu entry and its card on the home page."""

    title: str = Field(default="Worksheet", max_length=200)
    part: str = "tools"  # or one of PARTS
    order: int = 0
    menu: str = ""  # a tool's short name. A lesson has only its title.
    summary: str = ""
    language: str = Field(default="", max_length=20)  # such as fr or ar, for screen readers
    practice: bool = False  # whether a worksheet's students get feedback, and so the answer key
    question: str = ""  # what the lesson opens with
    aim: str = ""  # ends the sentence "In about N minutes you will be able to"
    minutes: int = 0
    core: int = Field(default=0, ge=0)  # how many steps all students take. The rest go further.
    symbols: dict[str, str] = {}  # for a letter in formulas, one of COLOURS in formulas.py
    defines: list[str] = []  # the terms of the glossary that it explains
    picture: str = ""  # on its card: a link to a network, or an SVG file. By default, its own.
    picture_kind: Literal["field", "space", "units", "wall", "points"] = "field"
    scene: str = "lesson"  # the Page record that draws what stands beside the text
    defaults: str = ""  # a query: where this page's defaults differ from the usual ones
    # For a scene that trains:
    controls: list[str] = []  # the keys of the settings that have a control
    datasets: list[str] = ["rings", "moons", "xor", "spiral"]
    readouts: list[str] = ["train_loss", "train_accuracy", "test_accuracy"]
    unlock: dict[str, StepNumber] = {}  # the step from which a control, a readout or play is on

    @property
    def name(self) -> str:
        return self.menu or self.title


class Try(Block):
    """An experiment: a button for the student, and a test of what is said about it."""

    name: str
    set: str = ""  # a query. Whatever is not named goes back to its default.
    play: bool = True  # train, or move, to the epoch or stage in `set` while the student watches
    shows: str = ""
    expect: dict[str, str] = {}  # by the names in course/facts.py: exact text, or LOW..HIGH


class Answer(Block):
    say: str
    why: str = ""
    right: bool = False


class Asked(Block):
    """Whatever a student answers.

    Links and hand-ins name it by its `id`. One without takes the lowest that is free, so give an
    `id` to any that is added to a lesson in use.
    """

    ask: str
    id: int = Field(default=0, ge=0, le=MAX_QUESTIONS)
    points: float = Field(default=1, ge=0, le=1000)
    first_points: float | None = Field(default=None, ge=0, le=1000)  # in edition 1, if they differ


class Question(Asked):
    answers: list[Answer] = Field(min_length=2, max_length=9)

    def words_of(self, choice: str) -> str:
        """`choice` is an answer's number from 1. Any other text comes back as it is."""
        says = {str(number): answer.say for number, answer in enumerate(self.answers, 1)}
        return says.get(choice, choice)


class Guess(Question):
    """A prediction. If an experiment comes straight after it, it is judged once that has run."""

    points: float = Field(default=0, ge=0, le=1000)


class Mistake(Block):
    answer: float
    why: str  # its likely cause


class NewNumbers(Block):
    """A typed question once more, for a student who has been shown its working."""

    ask: str
    answer: float
    why: str


class Number(Asked):
    """A question whose answer is typed."""

    answer: float | None = None
    within: float = Field(default=0, ge=0)
    unit: str = ""
    why: str = ""  # the working
    mistakes: list[Mistake] = []
    hint: str = ""  # after a miss that is none of those
    again: list[NewNumbers] = Field(default=[], max_length=8)

    def with_set(self, number: int) -> "Number":
        """The question with one of its sets of numbers. The first is its own."""
        if number == 1:
            return self
        return self.model_copy(update={**dict(self.again[number - 2]), "mistakes": []})


class Written(Asked):
    """A question that is answered in words, for a teacher to read."""

    key: str = ""  # what a good answer says, for whoever marks it
    model: str = ""  # an answer with which students compare their own


class Challenge(Asked):
    """A goal to reach with the controls. Check judges it."""

    set: str = ""  # a query: where it starts. In a tour, by default, where its step does.
    change: list[str]  # the keys of the settings that may be changed; "weights" for typed weights
    goal: dict[str, str]  # as an experiment's `expect`; a range may leave out either end
    reason: int = 0  # the id of a question that follows the goal, and must be right too
    hint: str = ""  # shown after a miss, and offered after a while
    working: str = ""  # shown after two misses
    done: str = ""  # said once it is solved
    solution: str = ""  # a query of the changes that meet it, which a test checks


class Recap(Block):
    lines: list[str]


class Fold(Block):
    """Folds away all that follows, up to the next fold, step or heading."""

    title: str = "Go further"


class Step(Block):
    """Begins a step of the tour, which runs until the next step or heading.

    Links name it by its `id`, which stays the same if it is moved. The ids run from 1 with no gap,
    and a step without one takes the lowest that is free.
    """

    title: str
    id: int = Field(default=0, ge=0)
    do: str = ""  # the one instruction, which a phone keeps beside the picture
    act: str = ""
    set: str = ""  # a query, as in an experiment
    keep: list[str] = []  # the keys of settings that stay as the student left them
    show: list[str] | None = None  # the only optional pictures, controls and readouts that it has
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
    staged: bool = False  # as for an exhibit


class Trained(Block):
    """A network that is trained once, rounded and stored."""

    name: str
    set: str  # a query for /playground


class Handover(Block):
    """A button that opens the experiment on show in another page."""

    name: str
    to: Literal["playground", "compare", "trials"] = "playground"


class Comparison(Block):
    """Two or three runs side by side in the text, with a Play of their own."""

    caption: str
    set: str  # a query for /compare. Give it a `stop`.
    expect: dict[str, str] = {}  # at that stop, with a_, b_ or c_ before each name


class Code(Block):
    function: str  # in the engine, as module.name


class Exhibit(Block):
    name: str  # see course/exhibits.py
    staged: bool = False  # whether it is its step's large picture, and not in the text


BLOCKS: dict[str, type[Block]] = {
    kind.__name__.lower(): kind
    for kinds in (
        (Question, Guess, Number, Written, Challenge),
        (Try, Step, Fold, Recap, Trial, Trained, Handover, Comparison, Code, Exhibit),
    )
    for kind in kinds
}
