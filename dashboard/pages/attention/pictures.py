"""The pictures of /attention."""

from typing import NamedTuple

import numpy as np

from dashboard.description import Description
from dashboard.formats import figure, pair, probability, weighted_sum
from dashboard.pages.attention import model as m
from dashboard.pages.attention import settings as s
from dashboard.playback.classifier import ClassifierModel
from dashboard.scenes.drawn.pictures import TRAINING, Picture, as_list
from dashboard.settings.setting import Values
from dashboard.ui.templates import macros
from engine import Array
from engine.data.animals import COLOURS, WORDS
from engine.losses import softmax

DRAW = macros("pages/attention/pictures.jinja")
EXAMPLES = 3


class Answered(NamedTuple):
    """One test text, and what our network makes of it."""

    facts: list[tuple[str, float | None]]  # each with its share of the attention, if there is any
    asked: str
    answer: str
    sureness: float
    is_right: bool


def _answered(values: Values, parameters: Array) -> list[Answered]:
    run = m.run_of(values)
    x, y = (rows[:, :EXAMPLES] for rows in run.test)
    probabilities, shares = softmax(run.scores(parameters, x)), m.shares_of(values, parameters, x)
    found = []
    for at, tokens in enumerate(x.T.tolist()):
        *words, asked = (WORDS[token] for token in tokens)
        facts = [
            f"{animal} {colour}" for animal, colour in zip(words[::2], words[1::2], strict=True)
        ]
        each = [None] * len(facts) if shares is None else shares[at].tolist()
        best = int(probabilities[:, at].argmax())
        found.append(
            Answered(
                list(zip(facts, each, strict=True)),
                asked,
                COLOURS[best],
                float(probabilities[best, at]),
                best == y[0, at],
            )
        )
    return found


def _described(texts: list[Answered]) -> Description:
    def fact(words: str, share: float | None) -> str:
        return words if share is None else f"{words} ({probability(share)})"

    rows = [
        [
            ", ".join(fact(*each) for each in text.facts),
            text.asked,
            f"{text.answer} ({'right' if text.is_right else 'wrong'})",
        ]
        for text in texts
    ]
    right = sum(text.is_right for text in texts)
    words = f"Test texts, with our network's answers. It gets {right} of these {len(texts)} right."
    return Description(words, ["Facts", "Question", "Answer"], rows)


def learning(values: Values, parameters: Array) -> Picture:
    texts = _answered(values, parameters)
    return Picture(DRAW.learning(texts), _described(texts))


def query(values: Values) -> Picture:
    place = m.query_of(values).tolist()
    each = list(zip(m.KEYS.items(), m.matches(values), m.shares_by_hand(values), strict=True))
    rows = [
        [name, pair(key), figure(match), probability(share)] for (name, key), match, share in each
    ]
    words = f"The query is an arrow to {pair(place)}. Four keys are arrows too."
    working = weighted_sum(place, next(iter(m.KEYS.values())), None)
    html = DRAW.query(place, pair(place), each, s.REACH + 0.3, working)
    return Picture(html, Description(words, ["Fact", "Key", "Dot product", "Share"], rows))


def _gpt2_text(name: str) -> tuple[list[tuple[str, float]], list[tuple[str, float]], Description]:
    """Its tokens with their shares, the likeliest next ones, and both in words."""
    text = m.gpt2()["texts"][name]
    tokens, following = (
        list(zip(text["tokens"], text["shares"], strict=True)),
        [*text["next"].items()],
    )
    words = (
        f"GPT-2 is given “{''.join(text['tokens'])}”. One of its heads looks most at "
        f"“{text['tokens'][np.argmax(text['shares'])].strip()}”. Its likeliest next token is "
        f"“{following[0][0].strip()}”."
    )
    return tokens, following, as_list(words, "Next token", following)


def gpt2(values: Values) -> Picture:
    tokens, following, described = _gpt2_text(values[s.SENTENCE])
    return Picture(DRAW.gpt2(tokens, following, m.gpt2()), described)


def both(values: Values, parameters: Array) -> Picture:
    ours, (tokens, following, theirs) = _answered(values, parameters)[0], _gpt2_text("owl")
    words = f"Our network answers “{ours.answer}”. {theirs.words} The table has that head's shares."
    rows = [[token, probability(share)] for token, share in tokens]
    html = DRAW.both(ours, tokens, following[0], m.gpt2())
    return Picture(html, Description(words, ["Token", "Share"], rows))


def sizes(values: Values) -> Picture:
    theirs, ours = m.gpt2(), m.network_of(values.with_changes(network="attention"))
    numbers = {
        "Different tokens": (len(WORDS), theirs["vocabulary"]),
        "Numbers in an embedding": (int(values[s.DIMENSIONS]), theirs["dimensions"]),
        "Layers of attention": (1, theirs["layers"]),
        "Heads": (1, theirs["layers"] * theirs["heads"]),
        "Parameters": (ours.size, theirs["parameters"]),
    }
    rows = [[name, *(f"{number:,}" for number in two)] for name, two in numbers.items()]
    described = Description("Our network and GPT-2, in size.", ["How many", "Ours", "GPT-2"], rows)
    return Picture(DRAW.sizes(described), described)


def picture_of(values: Values, parameters: Array | None) -> Picture:
    name = values[s.PICTURE]
    if draw := {"query": query, "gpt2": gpt2, "sizes": sizes}.get(name):
        return draw(values)
    if parameters is None:
        return TRAINING
    return (both if name == "both" else learning)(values, parameters)


def describe_attention(values: Values, parameters: Array) -> list[Description]:
    return [picture_of(values, parameters).description]


def played(values: Values) -> ClassifierModel:
    return ClassifierModel(m.run_of(values), lambda parameters: learning(values, parameters).html)
