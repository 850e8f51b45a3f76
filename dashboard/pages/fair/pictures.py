"""The pictures of /fair."""

import numpy as np

from dashboard.description import Description
from dashboard.formats import OutOf, percent
from dashboard.pages.fair import model as m
from dashboard.pages.fair import settings as s
from dashboard.scenes.drawn.pictures import Picture, as_table, inked, signed
from dashboard.settings.setting import Values
from dashboard.ui.templates import macros
from engine import Array
from engine.data.datasets import Points, Window
from engine.data.hiring import SKILLS
from engine.data.tables import DIGITS

DRAW = macros("pages/fair/pictures.jinja")
WINDOW = Window(168, 236, 2500, 6600)  # millimetres across, and grams up
WIDTH, HEIGHT = 120, 80  # of the penguins' plot, in the cells that are shaded
SAMPLES = 6  # digits of each kind


def _placed(x: Array) -> Array:
    across = WIDTH * (x[0] - WINDOW.left) / (WINDOW.right - WINDOW.left)
    return np.array([across, HEIGHT * (WINDOW.top - x[1]) / (WINDOW.top - WINDOW.bottom)]).round(1)


def _male_region(fit: m.Fit) -> str:
    """An SVG path, of a line for each run of cells in a row."""
    lengths = np.linspace(WINDOW.left, WINDOW.right, 2 * WIDTH + 1)[1::2]
    masses = np.linspace(WINDOW.top, WINDOW.bottom, 2 * HEIGHT + 1)[1::2]
    is_male = fit.answers(np.reshape(np.meshgrid(lengths, masses), (2, -1))).reshape(HEIGHT, WIDTH)
    ends = np.argwhere(np.diff(is_male, axis=1, prepend=False, append=False)).reshape(-1, 4)
    return "".join(f"M{start} {row}.5H{end}" for row, start, _, end in ends.tolist())


def _score_words(count: OutOf) -> str:
    return f"{percent(m.share(count))} ({count})"


def penguins(values: Values) -> Picture:
    fit, scores, is_split = (
        m.penguin_fit(values),
        m.penguin_scores(values),
        values[s.PICTURE] == "groups",
    )
    tested = m.joined(*map(m.tested_penguins, m.SPECIES))
    is_wrong = fit.answers(tested.x) != tested.y[0]
    trained = {species: points.y.size for species, points in m.collected(values).items()}
    trained["All"] = sum(trained.values())
    names = list(scores) if is_split else ["All"]
    rows = [[name, str(trained[name]), _score_words(scores[name])] for name in names]
    words = (
        "Penguins, placed by flipper length and mass. The network says female in one part, and "
        f"male in the rest. It gets {scores['All']} test penguins right."
    )
    if is_split:
        words += f" That is {scores['Adélie']} Adélies, and {scores['Gentoo']} Gentoos."
    described = Description(words, ["Penguins", "In training", "Test penguins right"], rows)
    html = DRAW.penguins(
        size=(WIDTH, HEIGHT),
        region=_male_region(fit),
        trained=zip(*_placed(fit.points.x).tolist(), fit.points.y[0].tolist(), strict=True),
        tested=zip(*_placed(tested.x).tolist(), tested.y[0].tolist(), is_wrong, strict=True),
        is_split=is_split,
        scores=described,
    )
    return Picture(html, described)


def _samples(points: Points, label: int, fit: m.Fit) -> list[tuple[str, bool, bool]]:
    """Some digits of one kind, whether each has a blot, and whether the network is right."""
    x = points.x[:, points.y[0] == label][:, :SAMPLES]
    pictures, right = x.T.reshape(-1, DIGITS.side, DIGITS.side), fit.answers(x) == label
    return [
        (inked(picture), bool(picture[m.BLOT].all()), is_right)
        for picture, is_right in zip(pictures, right.tolist(), strict=True)
    ]


def digits(values: Values) -> Picture:
    fit, tested = m.digit_fit(values[s.BLOTS]), m.tested_digits(values[s.TEST_BLOTS])
    right = percent(m.share(m.digit_score(values)))
    blots = s.TEST_BLOTS.in_words(values[s.TEST_BLOTS]).lower()
    words = (
        f"Every training 8 has a blot in its top left corner, and so do {values[s.BLOTS]}% of the "
        f"training 3s. Test digits with a blot: {blots}. The network gets {right} of them right."
    )
    tests = [_samples(tested, label, fit) for label in (1, 0)]
    if values[s.PICTURE] == "blots":
        html = DRAW.blots([_samples(fit.points, label, fit) for label in (1, 0)], tests, right)
        rows = [[blots, _score_words(m.digit_score(values))]]
        return Picture(html, Description(words, [s.TEST_BLOTS.label, "Right"], rows))
    weights = fit.parameters[:-1].reshape(DIGITS.side, DIGITS.side)
    words += " The table has each pixel's weight. The blot covers rows 1 to 3 of columns 1 and 2."
    return Picture(DRAW.weights(signed(weights), tests, right), as_table(words, weights))


def people(values: Values) -> Picture:
    offers = m.offers(values[s.GIVEN], values[s.LABELS])
    totals, by_skill = offers.sum(axis=(1, 2)).tolist(), offers.sum(axis=2).T.tolist()
    words = (
        "There are 100 new Circles and 100 new Squares, with the same skills. The network says yes "
        f"to {totals[0]} Circles, and to {totals[1]} Squares."
    )
    rows = [
        [f"{skill:g}", *(f"{count} of 10" for count in counts)]
        for skill, counts in zip(SKILLS, by_skill, strict=True)
    ]
    html = DRAW.people(
        zip(m.GROUPS, np.sort(offers).tolist(), totals, strict=True), "town" in values[s.GIVEN]
    )
    return Picture(html, Description(words, ["Skill", *m.GROUPS], rows))


def picture_of(values: Values) -> Picture:
    draw = {"blots": digits, "weights": digits, "people": people}.get(values[s.PICTURE], penguins)
    return draw(values)
