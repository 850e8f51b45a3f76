"""What /descent says about the step on show. The arithmetic is HTML, to colour its numbers."""

from dashboard.formats import descent_step, figure, inked
from dashboard.pages.descent.model import Descent, outcome_of
from dashboard.pages.descent.settings import RULES

COLOURS = {"w": "weight", "v": "weight", "b": "bias"}
OUTCOMES = {
    "start": "",
    "downhill": "The loss is going down.",
    "bouncing": "That step went past the lowest point.",
    "bottom": "At the bottom. The loss cannot go much lower.",
    "flat": "The slope is almost 0 here, so the steps are very small.",
    "flying off": "The loss grows at every step. Lower the rate.",
}
CUT_SHORT = "The numbers grew too large, so the steps stop here. Lower the rate."


def _short(number: float) -> str:
    return figure(number, 3)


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
            old, rate, steepness, new = descent_step(at, path.hyper.lr, slope)
            move = f"{rate} × {inked(steepness, 'gradient')}"
            lines.append(f"Next {name} = {inked(old, colour)} − {move} = {inked(new, colour)}")
        elif "slope" in parts:
            way = "larger" if slope < 0 else "smaller"
            lines.append(
                f"Gradient {inked(_short(slope), 'gradient')}. A {way} {name} lowers the loss."
            )
    return lines


def words_about(descent: Descent, parts: tuple[str, ...]) -> dict[str, str]:
    """By the name of the place where each goes. `parts` are the `show` setting's."""
    problem, [path, *others] = descent
    places = zip(problem.symbols, descent.place, strict=True)
    outcome = CUT_SHORT if path.is_cut_short else OUTCOMES[outcome_of(problem, path)]
    return {
        "steps": str(descent.steps),
        "place": ", ".join(f"{symbol} = {_short(at)}" for symbol, at in places),
        "loss": _short(path.losses[-1]),
        "ball": "" if others else outcome,
        "working": "".join(f"<div>{line}</div>" for line in _working(descent, parts)),
    }
