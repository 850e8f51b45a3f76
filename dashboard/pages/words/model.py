"""The numbers of /words: a list of words, its counts, and a network that goes on from any start."""

from collections import Counter
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

import numpy as np

from dashboard.exports.sources import source_of
from dashboard.messages import Json
from dashboard.pages.words import settings as s
from dashboard.pages.words.own_words import LONGEST_WORD, plain
from dashboard.playback.classifier import ClassifierRun
from dashboard.settings.setting import Values
from dashboard.settings.training import SEED
from engine import Array, Integers
from engine.data.datasets import Points
from engine.data.words import NAMES_CREDIT, examples, first_names, pair_counts
from engine.losses import log_softmax
from engine.models.next_token import window_network
from engine.models.sampling import at_temperature, sample
from engine.randomness import Purpose, draw
from engine.state import Hyperparameters

END, RARE = ".", "?"  # the first is token 0
MOST_LETTERS = 100  # the rest all count as RARE
VOWELS = "aeiouy"
HIDDEN, STEPS, SAMPLES = 32, 64, 30  # neurons, batches in an epoch, and words in a sample


class WordList(NamedTuple):
    alphabet: str
    train: tuple[str, ...]
    test: tuple[str, ...]  # one in ten
    is_own: bool


@lru_cache(maxsize=40)
def _word_list(own: tuple[str, ...]) -> WordList:
    words = own or first_names()
    letters = {letter for letter, _ in Counter("".join(words)).most_common(MOST_LETTERS)}
    known = ["".join(letter if letter in letters else RARE for letter in word) for word in words]
    order = draw(0, Purpose.HOLDOUT, lambda random: random.permutation(len(words)))
    mixed, held = tuple(known[at] for at in order), len(words) // 10
    return WordList(
        END + "".join(sorted(set("".join(known)))), mixed[held:], mixed[:held], bool(own)
    )


def _own(values: Values) -> tuple[str, ...]:
    return values[s.WORDS] if values[s.SOURCE] == "own" else ()


def word_list(values: Values) -> WordList:
    """The names, unless the student's own words are asked for and there are some."""
    return _word_list(_own(values))


class Tally(NamedTuple):
    """Examples, with those that have the same window put together. That is quicker to score."""

    windows: Array  # (window, different windows)
    counts: Array  # (tokens, different windows): how often each token follows


def _tally(points: Points, tokens: int) -> Tally:
    numbers = tokens ** np.arange(len(points.x)) @ points.x
    _, first, place = np.unique(numbers, return_index=True, return_inverse=True)
    counts = np.zeros((tokens, len(first)))
    np.add.at(counts, (points.y[0].astype(int), place), 1)
    return Tally(points.x[:, first], counts)


class WordsRun(ClassifierRun):
    @cached_property
    def _tallies(self) -> dict[int, Tally]:
        tokens = self.network.shapes["table"][0]
        return {id(points): _tally(points, tokens) for points in (self.train, self.test)}

    def loss_and_accuracy(self, parameters: Array, points: Points) -> tuple[float, float]:
        windows, counts = self._tallies[id(points)]
        z = self.scores(parameters, windows)
        right = np.take_along_axis(counts, z.argmax(axis=0)[None], axis=0).sum()
        return float(-np.sum(counts * log_softmax(z))) / points.y.size, float(right) / points.y.size


def _data_code(words: WordList, window: int) -> str:
    lines = [source_of(examples), "\n"]
    lines += [] if words.is_own else [f"# {NAMES_CREDIT}."]
    lines.append(f"ALPHABET = {words.alphabet!a}")
    for name, some in (("train", words.train), ("test", words.test)):
        lines.append(f"words = {list(some)!a}")
        lines.append(f"X_{name}, (y_{name},) = examples(words, ALPHABET, window={window})")
    return "\n".join(lines)


@lru_cache(maxsize=12)
def _run(own: tuple[str, ...], window: int, dimensions: int, seed: int) -> WordsRun:
    words = _word_list(own)
    train, test = (
        Points(*examples(some, words.alphabet, window)) for some in (words.train, words.test)
    )
    tokens = len(words.alphabet)
    network = window_network(tokens, window, dimensions, HIDDEN, classes=tokens)
    hyper = Hyperparameters("adam", 0.01, batch=max(4, -(-train.y.size // STEPS)))
    cost = 0.2 + 0.011 * tokens + 0.003 * window * dimensions
    return WordsRun(network, train, test, hyper, seed, cost, partial(_data_code, words, window))


def run_of(values: Values) -> ClassifierRun:
    return _run(_own(values), *(int(values[each]) for each in (s.WINDOW, s.DIMENSIONS, SEED)))


def start_of(values: Values) -> str:
    """The letters that were typed, less any that the list does not have."""
    word, end, _ = plain(values[s.START]).partition(END)
    return "".join(letter for letter in word if letter in word_list(values).alphabet) + end


def window_of(values: Values) -> Integers:
    """The network's input after those letters: (window, 1)."""
    window, alphabet = int(values[s.WINDOW]), word_list(values).alphabet
    seen = (END * window + start_of(values).rstrip(END))[-window:]
    return np.array([[alphabet.index(letter)] for letter in seen])


def followers(values: Values) -> Counter[str]:
    """What comes after those letters, in the training words that begin with them."""
    start, words = start_of(values).rstrip(END), word_list(values).train
    return Counter((word + END)[len(start)] for word in words if word.startswith(start))


def counts_of(values: Values) -> Array:
    return pair_counts(run_of(values).train, len(word_list(values).alphabet))


def counts_loss(values: Values) -> float:
    """On the test words. Every pair gets one more, so that none is impossible."""
    counts, (x, y) = counts_of(values) + 1, run_of(values).test
    shares = counts / counts.sum(axis=1, keepdims=True)
    return float(-np.log(shares[x[-1].astype(int), y[0].astype(int)]).mean())


def next_probabilities(values: Values, parameters: Array) -> Array:
    """(tokens, 1)"""
    z = run_of(values).scores(parameters, window_of(values))
    return at_temperature(z, values[s.TEMPERATURE])


def luck_of(values: Values, *shape: int) -> Array:
    return draw(int(values[s.LUCK]), Purpose.TEXT, lambda random: random.rand(*shape))


def sampled_words(values: Values, parameters: Array) -> list[tuple[str, str]]:
    """Each word, and whether it is "new", "remembered" from training, or "repeated" from above."""
    words, luck = word_list(values), luck_of(values, LONGEST_WORD, SAMPLES)
    start = np.zeros((int(values[s.WINDOW]), SAMPLES), int)
    tokens = sample(partial(run_of(values).scores, parameters), start, values[s.TEMPERATURE], luck)
    texts = ("".join(words.alphabet[token] for token in column) for column in tokens.T.tolist())
    kinds, found = dict.fromkeys(words.train, "remembered"), []
    for word in (text.partition(END)[0] for text in texts):
        found.append((word, kinds.get(word, "new")))
        kinds[word] = "repeated"
    return found


def embedding(values: Values, parameters: Array) -> Array:
    return run_of(values).network.weights(parameters)["table"]


def nearest_letters(values: Values, parameters: Array) -> dict[str, str]:
    table, alphabet = embedding(values, parameters), word_list(values).alphabet
    distances = np.linalg.norm(table[:, None] - table, axis=-1)
    np.fill_diagonal(distances, np.inf)
    return {letter: alphabet[at] for letter, at in zip(alphabet, distances.argmin(1), strict=True)}


def word_facts(values: Values, parameters: Array) -> Json:
    nearest, words = nearest_letters(values, parameters), word_list(values)
    kinds = Counter(kind for _, kind in sampled_words(values, parameters))
    return run_of(values).facts(parameters) | {
        "word_count": len(words.train) + len(words.test),
        "commonest_next": next(iter(followers(values).most_common(1)), ("",))[0],
        "likeliest_next": words.alphabet[int(next_probabilities(values, parameters).argmax())],
        "counts_loss": counts_loss(values),
        "vowels_by_vowels": sum(nearest.get(vowel, END) in VOWELS for vowel in VOWELS),
        "remembered": kinds["remembered"],
        "new_words": kinds["new"],
    }
