"""The pictures of /teach."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from dashboard.description import Description
from dashboard.formats import counted
from dashboard.pages.teach import model as m
from dashboard.pages.teach import settings as s
from dashboard.pages.teach.card import project_card, project_scores
from dashboard.playback.classifier import ClassifierModel
from dashboard.scenes.drawn.pictures import PARTS, TRAINING, Picture, as_list, inked
from dashboard.settings.drawings import DRAWINGS, POOL, THINGS, drawing_of
from dashboard.settings.setting import Values
from dashboard.ui.templates import macros
from engine import Array
from engine.losses import softmax

DRAW = macros("pages/teach/pictures.jinja")
MOST_SHOWN = 10  # of each thing, where they are only to be looked at
NO_POOL = "Your classmates' drawings will appear here."
PAD = "A pad to draw on. Its arrow keys move the pen, and Enter lowers or lifts it."


def _missing(values: Values) -> str:
    """What must be drawn before a network can tell all the things apart."""
    undrawn = m.undrawn_things(values)
    return f"It has no training drawing of: {', '.join(undrawn)}." if undrawn else ""


def _counted(words: str, counts: dict[str, int]) -> Description:
    rows = [[thing, str(count)] for thing, count in counts.items()]
    return Description(words, ["Thing", "Training examples"], rows)


def _training_pictures(values: Values) -> dict[str, Array]:
    """For each class, (pictures, rows, columns)."""
    x, y = m.run_of(values).train
    names = enumerate(m.class_names(values))
    return {name: np.moveaxis(x[..., y[0] == label], -1, 0) for label, name in names}


def examples(values: Values) -> Picture:
    found = _training_pictures(values)
    rows = [(name, [*map(inked, some[:MOST_SHOWN])], len(some)) for name, some in found.items()]
    counts = {name: len(some) for name, some in found.items()}
    words = f"The network learns from {counted(sum(counts.values()), 'picture')}."
    return Picture(DRAW.examples(rows), _counted(words, counts))


def drawing(values: Values) -> Picture:
    drawings = m.in_use(values, DRAWINGS)
    rows = {
        thing: [(each.key, inked(each.ink)) for each in drawings if each.thing == thing]
        for thing in values[THINGS]
    }
    words = f"{PAD} Beside it, a button for each thing adds your drawing to its examples."
    unnamed = dict.fromkeys(each.thing for each in values[DRAWINGS] if each.thing not in rows)
    return Picture(DRAW.drawing(rows, [*unnamed]), _counted(words, m.counts_of(values, drawings)))


def learning(values: Values, parameters: Array) -> Picture:
    run, found = m.run_of(values), _training_pictures(values)
    shares, labels = softmax(run.scores(parameters, run.train.x)), run.train.y[0]
    sureness = [
        (name, float(shares[label, labels == label].mean()) if len(found[name]) else 0.0)
        for label, name in enumerate(found)
    ]
    firsts = [inked(some[0]) if len(some) else "" for some in found.values()]
    words = "How sure the network is of the right name, on average, for its training drawings."
    html = DRAW.learning(words, sureness, firsts, _missing(values))
    return Picture(html, as_list(f"{words} {_missing(values)}".strip(), "Thing", sureness))


def testing(values: Values, parameters: Array, strokes: Sequence[ArrayLike]) -> Picture:
    guess = None
    if strokes:
        new = drawing_of(values[THINGS][0], [np.asarray(stroke) for stroke in strokes])
        shares = m.probabilities(values, parameters, [new]).ravel()
        guess = m.class_names(values)[shares.argmax()], float(shares.max())
    tested = [(each, inked(each.ink), answer) for each, answer in m.answers(values, parameters)]
    scores = project_scores(values, parameters)
    can_learn = values[s.PICTURE] == "improve"
    html = DRAW.testing(
        guess, values[THINGS], tested[::-1], scores.words, _missing(values), can_learn
    )
    return Picture(html, scores._replace(words=f"{PAD} {scores.words}"))


def pooled(values: Values, parameters: Array) -> Picture:
    if not values[POOL]:
        return Picture(PARTS.note(NO_POOL), _counted(NO_POOL, {}))
    scores = project_scores(values, parameters)
    words = f"It learned only from your classmates. Your drawings are new to it. {scores.words}"
    return Picture(examples(values).html + PARTS.note(words), scores._replace(words=words))


def card(values: Values, parameters: Array, written: Sequence[str]) -> Picture:
    found = project_card(values, parameters, written)
    words = f"Your model card. {found.data} {found.scores.words}"
    return Picture(PARTS.model_card(found), found.scores._replace(words=words))


def picture_of(
    values: Values,
    parameters: Array | None,
    strokes: Sequence[ArrayLike] = (),
    written: Sequence[str] = (),
) -> Picture:
    name = values[s.PICTURE]
    if name in {"draw", "examples"}:
        return drawing(values) if name == "draw" else examples(values)
    if parameters is None:
        return TRAINING
    match name:
        case "test" | "improve":
            return testing(values, parameters, strokes)
        case "card":
            return card(values, parameters, written)
        case "class":
            return pooled(values, parameters)
    return learning(values, parameters)


def describe_project(values: Values, parameters: Array) -> list[Description]:
    return [picture_of(values, parameters).description]


def played(values: Values) -> ClassifierModel:
    return ClassifierModel(m.run_of(values), lambda parameters: learning(values, parameters).html)
