"""What /descent says about the step on show. The arithmetic is HTML, to colour its numbers."""

from dashboard.formats import factor, figure, inked, significant
from dashboard.pages.descent.model import Descent, outcome_of
from dashboard.pages.descent.settings import RULES

COLOURS = {"w": "weight", "v": "weight", "b": "bias"}
OUTCOMES = {
    "start": "",
    "downhill": "Heading downhill.",
    "bouncing": "Bouncing: that step went past the lowest point on its way.",
    "bottom": "At the bottom: no step can lower the loss much further.",
    "flat": "The ground is nearly flat here, so the steps are tiny.",
    "flying off": "Flying off: each step overshoots by more than the last. Lower the rate.",
}


def _short(number: float) -> str:
    return figure(number, 3) if abs(number) < 1e4 else significant(number, 3)


def _working(descent: Descent, parts: tuple[str, ...]) -> list[str]:
    problem, [path, *others] = descent
    if others:
        return [
            f"{RULES[path.hyper.optimizer].label}: loss {inked(_short(path.losses[-1]), 'loss')}"
            for path in descent.paths
        ]
    if path.hyper.optimizer != "sgd" or path.hyper.batch:
        seen = f", from {path.hyper.batch} of the 12 points" if path.hyper.batch else ""
        return [RULES[path.hyper.optimizer].rule + seen]
    slopes, lines = problem.surface.slope(descent.place), []
    for symbol, at, slope in zip(problem.symbols, descent.place, slopes, strict=True):
        name, colour = inked(f"<i>{symbol}</i>", COLOURS[symbol]), COLOURS[symbol]
        if "steps" in parts:
            move = f"{figure(path.hyper.lr, 5)} × {inked(factor(slope, 3), 'gradient')}"
            new = inked(_short(at - path.hyper.lr * slope), colour)
            lines.append(f"Next {name} = {inked(_short(at), colour)} − {move} = {new}")
        elif "slope" in parts:
            way = "larger" if slope < 0 else "smaller"
            lines.append(f"Slope {inked(_short(slope), 'gradient')}: a {way} {name} is downhill.")
    return lines


def words_about(descent: Descent, parts: tuple[str, ...]) -> dict[str, str]:
    """By the name of the place where each goes. `parts` are the `show` setting's."""
    problem, [path, *others] = descent
    places = zip(problem.symbols, descent.place, strict=True)
    return {
        "steps": str(len(path.places) - 1),
        "place": ", ".join(f"{symbol} = {_short(at)}" for symbol, at in places),
        "loss": _short(path.losses[-1]),
        "ball": "" if others else OUTCOMES[outcome_of(problem, path)],
        "working": "".join(f"<div>{line}</div>" for line in _working(descent, parts)),
    }
