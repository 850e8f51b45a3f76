"""/descent's pictures, in words and as tables."""

import numpy as np

from dashboard.description import Description
from dashboard.formats import figure
from dashboard.pages.descent import settings as d
from dashboard.pages.descent.model import Descent, answers_at, costs_of, descent_of, losses_by_rate
from dashboard.pages.descent.words import words_about
from dashboard.settings.setting import Values

WAYS_OF_SHOWING_LOSS = {
    "curve": "A curve shows the loss at each weight, with a ball on it.",
    "map": "A map shows the loss for each pair of parameters, with a ball on it.",
    "bowl": "A 3D surface shows the loss for each pair of parameters, with a ball on it.",
    "history": "A chart shows the loss after each step.",
}
NEAR = 0.01  # a slope below this is level


def _points(descent: Descent) -> Description:
    problem = descent.problem
    (x,), (y,) = problem.surface.points
    answers, costs = answers_at(descent, x[None]), costs_of(descent)
    worst = int(costs.argmax())
    words = (
        f"A chart of {len(x)} points, with {problem.across} across and {problem.up} up. A line "
        f"shows the prediction. It is furthest from the point at x = {figure(x[worst], 2)}."
    )
    rows = [[figure(each, 2) for each in row] for row in np.stack([x, y, answers, costs]).T]
    return Description(words, ["x", "Right answer", "Prediction", "Its loss"], rows)


def _path(descent: Descent, opening: str) -> Description:
    problem, paths = descent
    slopes = zip(problem.symbols, problem.surface.slope(descent.place), strict=True)
    downhill = " and ".join(
        f"a {'larger' if slope < 0 else 'smaller'} {symbol}"
        for symbol, slope in slopes
        if abs(slope) > NEAR
    )
    words = f"{opening} The loss goes down with {downhill}." if downhill else opening
    rows = [
        [str(step), d.RULES[path.hyper.optimizer].label, *(figure(n, 3) for n in (*place, loss))]
        for path in paths
        for step, (place, loss) in enumerate(zip(path.places, path.losses, strict=True))
    ]
    return Description(words, ["Step", "Rule", *problem.symbols, "Loss"], rows)


def _rates(descent: Descent) -> Description:
    rates, losses = losses_by_rate(descent, d.RACED_STEPS)
    edge = figure(descent.problem.surface.largest_stable_rate(), 3)
    words = (
        f"A chart shows the loss after {d.RACED_STEPS} steps, at each rate. It grows above {edge}."
    )
    rows = [
        [figure(rate, 3), figure(loss, 3)]
        for rate, loss in zip(rates[::6], losses[::6], strict=True)
    ]
    return Description(words, ["Rate", "Loss"], rows)


def describe_descent(values: Values) -> list[Description]:
    descent, shown = descent_of(values), set(d.panels_of(values))
    found = [_points(descent)] if shown & {"fit", "log", "shares"} else []
    if ways := [words for name, words in WAYS_OF_SHOWING_LOSS.items() if name in shown]:
        found.append(_path(descent, " ".join(ways)))
    if "rates" in shown:
        found.append(_rates(descent))
    now = words_about(descent, ())
    state = f"Now {now['place']}, and the loss is {now['loss']}. {now['ball']}".strip()
    return [found[0]._replace(words=f"{state} {found[0].words}"), *found[1:]]
