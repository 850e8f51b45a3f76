"""The pictures of /words."""

import json
from collections import Counter
from collections.abc import Callable

import numpy as np

from dashboard.description import Description
from dashboard.formats import counted, decimal, figure
from dashboard.pages.words import model as m
from dashboard.pages.words import settings as s
from dashboard.pages.words.own_words import LONGEST_WORD
from dashboard.playback.classifier import ClassifierModel
from dashboard.scenes.drawn.pictures import TRAINING, Picture, as_list, inked
from dashboard.settings.setting import Values
from dashboard.settings.training import MAX_SEED
from dashboard.ui.templates import macros
from engine import Array
from engine.models.sampling import pick

DRAW = macros("pages/words/pictures.jinja")
BARS = 7
MOST_DRAWN = 40  # letters in the embedding's picture
REACH, LETTER_GAP = (72, 44), 5.5  # in that picture's units: from its middle, and between letters


def _name(letter: str) -> str:
    return "(end)" if letter == m.END else letter


def _highest(alphabet: str, shares: Array) -> list[tuple[str, float]]:
    order = np.argsort(-shares, kind="stable")[:BARS]
    return [(_name(alphabet[at]), float(shares[at])) for at in order if shares[at]]


def _noun(values: Values) -> str:
    return "word" if m.word_list(values).is_own else "name"


def question(values: Values) -> Picture:
    start = m.start_of(values)
    words = f"A {_noun(values)} begins with “{start}”. The next letter is hidden."
    rows = [[str(place), letter] for place, letter in enumerate(start, 1)]
    return Picture(DRAW.question(start), Description(words, ["Place", "Letter"], rows))


def follows(values: Values) -> Picture:
    start, found = m.start_of(values).rstrip(m.END), m.followers(values)
    shares = [(_name(letter), n / found.total()) for letter, n in found.most_common(BARS)]
    words = f"“{start}” begins {counted(found.total(), _noun(values))} in the training list."
    return Picture(DRAW.follows(start, words, shares), as_list(words, "Next letter", shares))


def counts(values: Values) -> Picture:
    alphabet, table, last = (
        m.word_list(values).alphabet,
        m.counts_of(values),
        m.window_of(values)[-1, 0],
    )
    shares = table / np.maximum(1, table.sum(axis=1, keepdims=True))
    highest, loss = _highest(alphabet, shares[last]), decimal(m.counts_loss(values), 2)
    after = f"After “{alphabet[last]}”" if last else "At the start"
    words = (
        "A table of how often each letter follows each other letter. Its test loss is "
        f"{loss}. {after}, these are the commonest letters."
    )
    html = DRAW.counts(alphabet, inked(np.sqrt(shares), "found"), last, after, highest, loss)
    return Picture(html, as_list(words, "Next letter", highest))


def _next_letters(values: Values, parameters: Array) -> Description:
    shares = m.next_probabilities(values, parameters).ravel()
    words = f"The letters so far are “{m.start_of(values)}”. These are the likeliest to come next."
    return as_list(words, "Next letter", _highest(m.word_list(values).alphabet, shares))


def network(values: Values, parameters: Array) -> Picture:
    shares = _highest(
        m.word_list(values).alphabet, m.next_probabilities(values, parameters).ravel()
    )
    html = DRAW.network(m.start_of(values).rstrip(m.END), int(values[s.WINDOW]), shares)
    return Picture(html, _next_letters(values, parameters))


def picking(values: Values, parameters: Array) -> Picture:
    start, alphabet = m.start_of(values), m.word_list(values).alphabet
    probabilities = m.next_probabilities(values, parameters)
    is_done = start.endswith(m.END) or len(start) > LONGEST_WORD
    picked = "" if is_done else start + alphabet[pick(probabilities, m.luck_of(values, 1))[0]]
    texts = {s.START.key: picked, s.LUCK.key: str((values[s.LUCK] + 1) % (MAX_SEED + 1))}
    action = json.dumps({"name": "ChangeSettings", "texts": texts})
    word = start.rstrip(m.END)
    if not is_done:
        shares = _highest(alphabet, probabilities.ravel())
        html = DRAW.picking(word, int(values[s.WINDOW]), shares, action)
        return Picture(html, _next_letters(values, parameters))
    verdict = (
        "It is in the training list."
        if word in m.word_list(values).train
        else "It is not in the list."
    )
    words = f"It wrote “{word}”, and then picked the end. {verdict}"
    return Picture(DRAW.picked(word, verdict, action), as_list(words, "Next letter", []))


def samples(values: Values, parameters: Array) -> Picture:
    found, words = m.sampled_words(values, parameters), m.word_list(values)
    kinds = Counter(kind for _, kind in found)
    source = f"your {len(words.train) + len(words.test):,} words" if words.is_own else "the names"
    told = (
        f"It learned from {source}, and wrote these {len(found)}. {kinds['remembered']} are in its "
        f"training list, {kinds['new']} are new, and {kinds['repeated']} repeat an earlier one."
    )
    described = Description(told, ["Word", "Kind"], [*map(list, found)])
    return Picture(DRAW.samples(found, kinds, source), described)


def _apart(places: Array) -> Array:
    """Letters that would cover each other are moved a little way apart."""
    for _ in range(12):
        gaps = places[:, None] - places
        lengths = np.maximum(np.linalg.norm(gaps, axis=-1, keepdims=True), 1e-9)
        places = places + (gaps / lengths * np.maximum(0, LETTER_GAP - lengths)).sum(axis=1) / 3
    return places


def learning(values: Values, parameters: Array) -> Picture:
    alphabet, table = m.word_list(values).alphabet, m.embedding(values, parameters)
    drawn = np.sort(np.argsort(-m.counts_of(values).sum(axis=0), kind="stable")[:MOST_DRAWN])
    plane = table[drawn, :2] - (table[drawn, :2].min(axis=0) + table[drawn, :2].max(axis=0)) / 2
    places = plane * [1, -1] * np.min(REACH / np.maximum(np.abs(plane).max(axis=0), 1))
    letters = [
        (alphabet[token], alphabet[token] in m.VOWELS, *place)
        for token, place in zip(drawn, _apart(places).round(1).tolist(), strict=True)
    ]
    nearest = m.nearest_letters(values, parameters)
    rows = [
        [_name(letter), *(figure(number, 2) for number in row[:2]), _name(nearest[letter])]
        for letter, row in zip(alphabet, table.tolist(), strict=True)
    ]
    words = (
        "Each letter is drawn at the place of its embedding. The table gives its nearest letter."
    )
    head = ["Letter", "First number", "Second number", "Nearest letter"]
    return Picture(DRAW.learning(letters, table.shape[1]), Description(words, head, rows))


OF_THE_LIST = {"question": question, "follows": follows, "counts": counts}
OF_THE_NETWORK: dict[str, Callable[[Values, Array], Picture]] = {
    "network": network,
    "pick": picking,
    "samples": samples,
    "learning": learning,
}


def picture_of(values: Values, parameters: Array | None) -> Picture:
    name = values[s.PICTURE]
    if name in OF_THE_LIST:
        return OF_THE_LIST[name](values)
    return TRAINING if parameters is None else OF_THE_NETWORK[name](values, parameters)


def describe_words(values: Values, parameters: Array) -> list[Description]:
    return [picture_of(values, parameters).description]


def played(values: Values) -> ClassifierModel:
    return ClassifierModel(m.run_of(values), lambda parameters: learning(values, parameters).html)
