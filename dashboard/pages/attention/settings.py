"""The settings of /attention."""

from dashboard.scenes.drawn.pictures import picture_setting
from dashboard.settings.checks import epoch_within_stop
from dashboard.settings.kinds import Choice, Integer, Number
from dashboard.settings.setting import Form, Setting
from dashboard.settings.training import PLAYING, SEED

REACH = 3
COORDINATE = Number(-REACH, REACH, tuple(half / 2 for half in range(-2 * REACH, 2 * REACH + 1)))

PICTURE = picture_setting(
    {
        "learning": "Our network's answers",
        "query": "A query among keys",
        "both": "Our head beside GPT-2's",
        "gpt2": "GPT-2's numbers",
        "sizes": "Our network beside GPT-2, in size",
    }
)
ACROSS = Setting("across", "Query across", COORDINATE, "1", "The query's first number.", "view")
UP = Setting("up", "Query up", COORDINATE, "0", "The query's second number.", "view")
SENTENCE = Setting(
    "sentence", "Text",
    Choice({"owl": "Owl", "name": "A name", "story": "A story", "capital": "A capital"}), "owl",
    "Which text GPT-2 was given.", "view",
)  # fmt: skip
NETWORK = Setting(
    "network", "Network", Choice({"window": "Fixed window", "attention": "Attention"}), "window",
    "A fixed window has its own weights for each place in the text. Attention has one head.",
)  # fmt: skip
FACTS = Setting(
    "facts", "Facts in a text", Integer(2, 6, tuple(range(2, 7))), "4",
    "How many animals each text gives a colour to.",
)  # fmt: skip
DIMENSIONS = Setting(
    "dimensions", "Dimensions", Integer(2, 16, tuple(range(2, 17, 2))), "16",
    "How many numbers each word's embedding has.",
)  # fmt: skip

FORM = Form(
    "",
    (PICTURE, ACROSS, UP, SENTENCE, NETWORK, FACTS, DIMENSIONS, SEED, *PLAYING),
    checks=(epoch_within_stop,),
)
