"""The settings of /words."""

from dashboard.pages.words.own_words import LONGEST_WORD, OwnWords
from dashboard.scenes.drawn.pictures import picture_setting
from dashboard.settings.checks import epoch_within_stop
from dashboard.settings.kinds import Choice, Integer, Number, Text
from dashboard.settings.setting import Form, Setting
from dashboard.settings.training import MAX_SEED, PLAYING, SEED

PICTURE = picture_setting(
    {
        "question": "The start of a word",
        "follows": "What follows it in the list",
        "counts": "The table of counts",
        "network": "The network's probabilities",
        "learning": "The embedding",
        "pick": "Sampling one letter",
        "samples": "Many sampled words",
    }
)
START = Setting(
    "start", "Letters so far", Text(LONGEST_WORD + 1), "", "The beginning of a word.", "view"
)
TEMPERATURE = Setting(
    "temperature", "Temperature", Number(0.1, 2, tuple(n / 10 for n in range(1, 21))), "1",
    "The scores are divided by this before softmax. Moving it trains nothing.", "view",
)  # fmt: skip
LUCK = Setting(
    "luck", "Sampling seed", Integer(0, MAX_SEED), "0",
    "The same number always gives the same random choices.", "view",
)  # fmt: skip
SOURCE = Setting(
    "source", "Learn from", Choice({"names": "Names", "own": "My text"}), "names",
    "The list of names, or the words of your own text.",
)  # fmt: skip
WORDS = Setting(
    "words", "Your words", OwnWords(), "", "The different words of your own text.", inline=0,
    is_own=True,
)  # fmt: skip
DIMENSIONS = Setting(
    "dimensions", "Dimensions", Integer(2, 8, tuple(range(2, 9))), "2",
    "How many numbers each letter's embedding has.",
)  # fmt: skip
WINDOW = Setting(
    "window", "Letters it sees", Integer(1, 5, tuple(range(1, 6))), "3",
    "How many of the last letters the network is given.",
)  # fmt: skip

FORM = Form(
    "",
    (PICTURE, START, TEMPERATURE, LUCK, SOURCE, DIMENSIONS, WINDOW, SEED, *PLAYING, WORDS),
    checks=(epoch_within_stop,),
)
