"""The settings of a training run."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from dashboard.settings.changes import Changes
from dashboard.settings.kinds import (
    Choice,
    Flag,
    Integer,
    Key,
    MultiChoice,
    Names,
    Number,
    Numbers,
    OrWord,
    Text,
)
from dashboard.settings.own import MAX_NAME, OwnPoints
from dashboard.settings.setting import Setting
from engine.activations import ACTIVATIONS
from engine.batches import ORDERS
from engine.data import features
from engine.data.datasets import DATASETS
from engine.data.tables import MAX_INPUTS, TABLES
from engine.initializers import INITIALIZERS
from engine.losses import OUTPUTS
from engine.optimizers import OPTIMIZERS
from engine.regularisers import PENALTIES

MAX_EPOCHS = 20_000
MAX_POINTS = 2000
MAX_SEED = 2**32 - 1
COUNTS = (10, 20, 50, 100, 150, 200, 300, 500, 1000, 2000)
SPEEDS = (2, 5, 10, 30, 60, 180, 600, 1800)
STRENGTHS = (0, 0.00001, 0.00003, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1)

Epoch = Annotated[int, Field(ge=0, le=MAX_EPOCHS)]


def labels(table: Mapping[str, Any]) -> dict[str, str]:
    return {name: entry.label for name, entry in table.items()}


def _widths_in_words(text: str) -> str:
    widths = text.split(",")
    return (widths[0] if len(set(widths)) == 1 else ", ".join(widths)) or "–"


SINGLE_OUTPUTS = {name: label for name, label in labels(OUTPUTS).items() if name != "softmax"}

DATA = Setting(
    "data", "Data", Choice(labels(DATASETS) | labels(TABLES) | {"own": "Yours"}), "spiral",
    "The points to learn from. Teal circles are class 0 and coral squares class 1.",
)  # fmt: skip
POINTS = Setting(
    "points", "Training points", Integer(2, MAX_POINTS, COUNTS), "200",
    "The points that the network learns from. With few, it can memorise them and miss the shape.",
)  # fmt: skip
TEST_POINTS = Setting(
    "test_points", "Test points", Integer(0, MAX_POINTS, (0, *COUNTS)), "200",
    "New points, drawn hollow. They score the network and never teach it.",
)  # fmt: skip
NOISE = Setting(
    "noise", "Noise", OrWord(Number(0, 1, (0, 0.03, 0.05, 0.08, 0.1, 0.15, 0.2, 0.3, 0.5)), "auto"),
    "auto", "How far points are scattered from their true place. Auto is the dataset's own amount.",
)  # fmt: skip
HOLDOUT = Setting(
    "holdout", "Share held out", Number(0, 0.9, (0, 0.1, 0.2, 0.25, 0.3, 0.5, 0.75, 0.9)), "0.25",
    "The share of a table's rows that become test points. The data seed picks which.",
)  # fmt: skip
VALIDATION = Setting(
    "validation", "Validation share", Number(0, 0.9, (0, 0.1, 0.2, 0.25, 0.3, 0.5, 0.75)), "0",
    "The share of the training points that is set aside, and drawn with a dot. The network never "
    "learns from them. Choose your settings by them, and keep the test points for the end.",
)  # fmt: skip
HIDE_TEST = Setting(
    "hide_test", "Hide test points", Flag(), "0",
    "The test points and their scores are not worked out, shown or saved.",
)  # fmt: skip
TEST_KEY = Setting(
    "test_key", "Test key", Key(), "",
    "Generated test points are drawn from this secret, and not from the data seed. Share puts it "
    "in the teacher's link alone.", inline=0,
)  # fmt: skip
TABLE_INPUTS = Setting(
    "inputs", "Inputs", Names(MAX_INPUTS), "",
    "The columns of a real table that the network is given. With none named, it gets them all.",
)  # fmt: skip
SCALE = Setting(
    "scale", "Standardise inputs", Flag(), "1",
    "Each of a table's inputs has its training mean taken off, and is divided by its standard "
    "deviation. A picture's pixels are all divided by 16, the darkest ink.",
)  # fmt: skip
SAMPLING: tuple[Setting[Any], ...] = (
    POINTS, TEST_POINTS, NOISE, HOLDOUT, VALIDATION, HIDE_TEST, TABLE_INPUTS, SCALE
)  # fmt: skip
OWN = Setting("own", "Your points", OwnPoints(), "", "The points, for data=own.", inline=0)
FILE = Setting(
    "file", "File", Text(12), "", "The fingerprint of points that are too many for a link."
)
COLUMNS = Setting(
    "columns", "Columns", Numbers(Integer(1, 1000), most=MAX_INPUTS + 1), "",
    "Where that file has the inputs and then the label, counting from 1.",
)  # fmt: skip
POSITIVE = Setting(
    "positive", "Class 1", Text(200), "",
    "That file's label for class 1, against the rest. With none, each label is a class, or the "
    "label is an amount: whichever has the fingerprint.",
)  # fmt: skip
DATA_SEED = Setting(
    "data_seed", "Data seed", Integer(0, MAX_SEED), "0",
    "The same number always gives the same points.",
)  # fmt: skip
FEATURES = Setting(
    "features", "Features", MultiChoice(labels(features.FEATURES), least=1), "x1,x2",
    "What the network is told about each point. A good feature can do a hidden layer's work.",
)  # fmt: skip
MAX_LAYERS, MAX_WIDTH = 6, 16
HIDDEN = Setting(
    "hidden", "Hidden layers", Numbers(Integer(1, MAX_WIDTH), most=MAX_LAYERS), "8,8",
    "The layers between input and output. Each redraws the plane for the next.",
    for_browser=_widths_in_words,
)  # fmt: skip
ACTIVATION = Setting(
    "activation", "Activation", Choice(labels(ACTIVATIONS)), "tanh",
    "What a hidden neuron does to its sum. "
    + " ".join(f"{entry.label} {entry.rule}." for entry in ACTIVATIONS.values()),
)  # fmt: skip
OUTPUT = Setting(
    "output", "Output unit", Choice({"auto": "Auto", **SINGLE_OUTPUTS}), "auto",
    "Sigmoid goes with cross-entropy. tanh and Linear go with squared error, ½(output − target)², "
    "and targets of −1 and 1 for the classes. Auto is Sigmoid, or Linear for a regression. "
    "More than two classes always have softmax, with cross-entropy.",
)  # fmt: skip
INIT = Setting(
    "init", "Starting weights", Choice({"auto": "Auto", **labels(INITIALIZERS)}), "auto",
    "He and LeCun are random, with that standard deviation for a layer of n inputs. "
    "Auto is He for ReLU and Leaky, and LeCun otherwise. Biases start at 0, or with Uniform "
    "at 0.1.",
)  # fmt: skip
SEED = Setting(
    "seed", "Weight seed", Integer(0, MAX_SEED), "0",
    "The same number always gives the same starting weights, batches and dropout.",
)  # fmt: skip
OPTIMIZER = Setting(
    "optimizer", "Optimizer", Choice(labels(OPTIMIZERS)), "adam",
    "How the gradient becomes a step. "
    + " ".join(f"{entry.label}: {entry.rule}." for entry in OPTIMIZERS.values()),
)  # fmt: skip
LR = Setting(
    "lr", "Learning rate",
    Number(0.00001, 10, (0.00001, 0.0001, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 0.5, 1, 3, 5, 10)),
    "0.03", "The length of each step. Too small crawls; too large overshoots. "
    "Changing it keeps what has been learned.", "live",
)  # fmt: skip
BATCH = Setting(
    "batch", "Batch size", OrWord(Integer(1, MAX_POINTS, (1, 2, 5, 10, 20, 32, 50, 100)), "full"),
    "full", "The points used for each step. An epoch is one pass through all of them.", "live",
)  # fmt: skip
ORDER = Setting(
    "order", "Batch order", Choice(ORDERS), "shuffled",
    "Shuffled deals new batches for each epoch. Fixed uses the same ones in the same order.",
)  # fmt: skip
PENALTY = Setting(
    "penalty", "Penalty acts", Choice(PENALTIES), "gradient",
    "In the gradient, the optimizer sees the penalty. After the step, each weight shrinks by the "
    "rate × the penalty's gradient, and one that L1 pulls across 0 stays at 0.",
)  # fmt: skip
L1 = Setting(
    "l1", "L1 penalty", Number(0, 10, STRENGTHS), "0",
    "Charges this × Σ|w|, which drives the least useful weights to 0. "
    "The loss on show leaves the charge out.", "live",
)  # fmt: skip
L2 = Setting(
    "l2", "L2 penalty", Number(0, 10, STRENGTHS), "0",
    "Weight decay. Charges this × ½Σw², which keeps weights small and boundaries smooth. "
    "The loss on show leaves the charge out.", "live",
)  # fmt: skip
DROPOUT = Setting(
    "dropout", "Dropout", Number(0, 0.95, (0, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7)), "0",
    "The chance that a hidden neuron is silenced for a point during a step. "
    "Pictures and scores use every neuron.", "live",
)  # fmt: skip
LIVE: tuple[Setting[Any], ...] = (LR, BATCH, L1, L2, DROPOUT)
# With the rate, these are the engine's Hyperparameters, by the same keys. Each gets a control in
# the fold of its kind, and a teacher can lock it.
STEPPING: tuple[Setting[Any], ...] = (OPTIMIZER, BATCH, ORDER)
REGULARISATION: tuple[Setting[Any], ...] = (L1, L2, PENALTY, DROPOUT)
HYPERPARAMETERS = (LR, *STEPPING, *REGULARISATION)

EPOCH = Setting(
    "epoch", "Epoch", Integer(0, MAX_EPOCHS), "0", "Open already trained to here.", "view"
)
CHANGES = Setting(
    "changes", "Changes", Changes(Integer(0, MAX_EPOCHS), {s.key: s.kind for s in LIVE}), "",
    "What was changed mid-run or set by hand, each with its epoch.", inline=200,
)  # fmt: skip
STOP = Setting(
    "stop", "Stop at epoch", Integer(0, MAX_EPOCHS), str(MAX_EPOCHS),
    "Training stops at exactly this epoch.",
    "view", for_browser=str,
)  # fmt: skip
SPEED = Setting(
    "speed", "Speed", Choice({str(n): f"{n:,} epochs/s" for n in SPEEDS}),
    "60", "Epochs a second. It never changes the result.",
    "view", for_browser=str,
)  # fmt: skip
SHOW_TEST = Setting(
    "show_test",
    "Show test points",
    Flag(),
    "1",
    "Draw the test points too.",
    "view",
    for_browser=str,
)
SOLID = Setting(
    "solid", "Solid colours", Flag(), "0",
    "Shade by predicted class alone, however unsure the network is.",
    "view", for_browser=str,
)  # fmt: skip
SPACE = Setting(
    "view", "View", Choice({"prediction": "Prediction", "space": "Space"}), "prediction",
    "The prediction over the input plane, or that plane as a layer sees it.",
    "view", for_browser=str,
)  # fmt: skip
AXES = Setting(
    "axes", "Axes", Numbers(Integer(1, MAX_INPUTS), most=2, exactly=True), "",
    "With more than two inputs, the two that the picture shows, counting from 1.", "view",
)  # fmt: skip
SELECT = Setting(
    "select", "Selection", Text(40), "",
    "What is being inspected: a unit (uLAYER.UNIT), a weight, a bias, a point (x1,x2), or a "
    "cell of the confusion table (cLABEL.CALLED).", "view",
)  # fmt: skip

MAX_CARD_TEXT = 400  # characters
GROUP = Setting(
    "group", "Scores by group", Text(MAX_NAME), "",
    "The column of a table by which Model card splits the scores. It need not be an input.", "view",
    is_own=True,
)  # fmt: skip
PURPOSE = Setting(
    "purpose", "What it is for", Text(MAX_CARD_TEXT), "", "For the model card.", "view",
    inline=100, is_own=True,
)  # fmt: skip
FAILURES = Setting(
    "failures", "Where it fails", Text(MAX_CARD_TEXT), "", "For the model card.", "view",
    inline=100, is_own=True,
)  # fmt: skip
CARD: tuple[Setting[Any], ...] = (GROUP, PURPOSE, FAILURES)

# What decides a run, and what only decides how it is shown.
RUN: tuple[Setting[Any], ...] = (
    DATA, FILE, COLUMNS, POSITIVE, *SAMPLING, DATA_SEED, FEATURES, HIDDEN, ACTIVATION, OUTPUT,
    INIT, SEED, OPTIMIZER, *LIVE, ORDER, PENALTY, CHANGES, TEST_KEY, OWN,
)  # fmt: skip
PLAYBACK: tuple[Setting[Any], ...] = (STOP, EPOCH, SPEED, SHOW_TEST, SOLID, AXES, SELECT)
PLAYING: tuple[Setting[Any], ...] = (STOP, EPOCH, SPEED, SELECT)  # all that a player needs

# What /trials can vary, and the values that it tries when none are given.
TRIAL_VALUES: tuple[tuple[Setting[Any], str], ...] = (
    (HIDDEN, "2;4;8;8,8"),
    (ACTIVATION, "linear;relu;tanh;sigmoid"),
    (LR, "0.003;0.03;0.3;3"),
    (DATA, "rings;moons;xor;spiral"),
    (FEATURES, "x1,x2;x1,x2,x1x2;x1,x2,x1sq,x2sq"),
    (POINTS, "20;50;200"),
    (NOISE, "0;0.1;0.3"),
    (HOLDOUT, "0.25;0.5;0.9"),
    (VALIDATION, "0.1;0.25;0.5"),
    (SCALE, "1;0"),
    (INIT, "auto;constant;zeros"),
    (OPTIMIZER, "sgd;momentum;adam"),
    (BATCH, "50;100;full"),
    (L1, "0;0.0001;0.001;0.01"),
    (L2, "0;0.0001;0.001;0.01"),
    (DROPOUT, "0;0.1;0.3"),
)
