"""The numbers of /attention: a query by hand, two networks on one task, and GPT-2's stored ones."""

import json
from functools import cache
from pathlib import Path

import numpy as np

from dashboard.messages import Json
from dashboard.pages.attention import settings as s
from dashboard.playback.classifier import ClassifierRun
from dashboard.settings.setting import Values
from dashboard.settings.training import SEED
from engine import Array
from engine.data.animals import ANIMALS, COLOURS, WORDS, questions
from engine.data.datasets import Points
from engine.losses import softmax
from engine.models.classifier import Classifier
from engine.models.lookup import attention_shares, lookup_network
from engine.models.next_token import window_network
from engine.randomness import Purpose
from engine.state import Hyperparameters

KEYS = {"fox red": (2, 1), "owl blue": (-1, 2), "bee green": (-2, 0), "cat grey": (0, -2)}
LEARNING = Hyperparameters("adam", 0.002, batch=50)
HIDDEN = 32  # neurons of the fixed window


@cache
def gpt2() -> Json:
    """`make gpt2` writes it."""
    found: Json = json.loads(Path(__file__).with_name("gpt2.json").read_text("utf-8"))
    return found


def query_of(values: Values) -> Array:
    return np.array([values[s.ACROSS], values[s.UP]])


def matches(values: Values) -> Array:
    return np.asarray(np.array([*KEYS.values()]) @ query_of(values))


def shares_by_hand(values: Values) -> Array:
    return softmax(matches(values)[:, None]).ravel()


@cache
def _points(facts: int) -> tuple[Points, Points]:
    """The first test text is the lesson's own: fox red, owl blue and so on, and then owl."""
    x, y = questions(500, facts, 0, Purpose.TEST_POINTS)
    x[:-1:2, 0], x[1::2, 0] = range(facts), len(ANIMALS) + np.arange(facts)
    x[-1, 0], y[0, 0] = WORDS.index("owl"), COLOURS.index("blue")
    return questions(2000, facts, 0, Purpose.TRAINING_POINTS), Points(x, y)


def has_attention(values: Values) -> bool:
    return values[s.NETWORK] == "attention"


def network_of(values: Values) -> Classifier:
    dimensions, length = int(values[s.DIMENSIONS]), 2 * int(values[s.FACTS]) + 1
    if has_attention(values):
        return lookup_network(len(WORDS), dimensions, len(COLOURS))
    return window_network(len(WORDS), length, dimensions, HIDDEN, len(COLOURS))


def run_of(values: Values) -> ClassifierRun:
    facts = int(values[s.FACTS])
    cost = 0.6 + 0.02 * facts * values[s.DIMENSIONS]
    return ClassifierRun(network_of(values), *_points(facts), LEARNING, int(values[SEED]), cost)


def shares_of(values: Values, parameters: Array, tokens: Array) -> Array | None:
    """(texts, facts). A fixed window has none."""
    if not has_attention(values):
        return None
    return attention_shares(network_of(values).weights(parameters), tokens.astype(int))


def attention_facts(values: Values, parameters: Array) -> Json:
    run, text = run_of(values), gpt2()["texts"][values[s.SENTENCE]]
    x = run.test.x
    shares = shares_of(values, parameters, x)
    return run.facts(parameters) | {
        "owl_share": float(shares_by_hand(values)[list(KEYS).index("owl blue")]),
        "right_share": None if shares is None else float(shares[(x[:-1:2] == x[-1]).T].mean()),
        "gpt2_next": next(iter(text["next"])).strip(),
        "gpt2_next_share": max(text["next"].values()),
        "gpt2_looks_at": text["tokens"][np.argmax(text["shares"])].strip(),
        "gpt2_parameters": gpt2()["parameters"],
    }
