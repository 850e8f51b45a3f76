"""What /backprop shows so far, and what it says to a number that the student has worked out."""

from typing import NamedTuple

from dashboard.course.judging import Verdict, judge_number
from dashboard.description import Description
from dashboard.formats import figure, significant
from dashboard.lesson_format.blocks import Mistake
from dashboard.messages import Json
from dashboard.pages.backprop import settings as s
from dashboard.pages.backprop.model import (
    Quantity,
    example_of,
    layer_deltas,
    path_of,
    quantities_of,
)
from dashboard.settings.setting import Values

Quantities = dict[str, Quantity]


class Exercise(NamedTuple):
    quantities: Quantities
    known: list[str]  # the names of those on show
    fresh: list[str]  # and of those whose working is
    asked: str  # the one that is hidden until it is answered, if any
    verdict: Verdict | None  # on what was typed


def _forward_mistakes(value: dict[str, float], name: str) -> list[tuple[float, str]]:
    if name == "loss":
        error = value["out"] - value["y"]
        return [(error**2, "Remember the half."), (error / 2, "Square the error first.")]
    if name == "out":
        raw = value["v1"] * value["z1"] + value["v2"] * value["z2"] + value["c"]
        return [
            (value[name] - value["c"], "You have left out the bias, c."),
            (raw, "Those are the sums z. The output takes h, which comes after the activation."),
            (value["h1"] + value["h2"] + value["c"], "Multiply each h by its weight first."),
        ]
    n = name[1]
    swapped = value[f"w{n}1"] * value["x2"] + value[f"w{n}2"] * value["x1"] + value[f"b{n}"]
    return [
        (value[name] - value[f"b{n}"], "You have left out the bias."),
        (swapped, "Each weight goes with the input at the start of its own line."),
    ]


def _slope_mistakes(quantities: Quantities, name: str) -> list[tuple[float, str]]:
    slope, own = quantities[name], quantities[name[1:]]
    before, local = quantities[slope.after], slope.local or 0.0
    found = [
        (before.value, f"That is {before.symbol}. There is one more local slope to multiply by."),
        (local, f"That is the local slope alone. Multiply it by {before.symbol}."),
        (before.value + local, "Slopes along a path are multiplied, and not added."),
        (
            before.value * own.value,
            f"That uses {own.symbol} itself. Its local slope is whatever it is multiplied by.",
        ),
    ]
    if name.startswith("dw"):
        other = quantities["x2" if name.endswith("1") else "x1"].value
        found.append((before.value * other, "That uses the other input."))
        skipped = {"dh": "the output's weight v", "dz": "the activation's slope"}
        for step in path_of(quantities, name)[1:-1]:
            if factor := quantities[step].local:
                found.append((slope.value / factor, f"You have left out {skipped[step[:2]]}."))
    return found


def _judge(quantities: Quantities, name: str, text: str) -> Verdict:
    values = {key: quantity.value for key, quantity in quantities.items()}
    is_slope = name.startswith("d")
    found = _slope_mistakes(quantities, name) if is_slope else _forward_mistakes(values, name)
    mistakes = [Mistake(answer=answer, why=why) for answer, why in found]
    return judge_number(text, values[name], max(0.005, 0.01 * abs(values[name])), mistakes)


def hint_for(name: str) -> str:
    if name.startswith("d"):
        return "Multiply the gradient of the next box by the local slope. Or press Show me."
    return "Multiply each input by its own weight. Add the results, and the bias. Or press Show me."


def exercise_of(values: Values) -> Exercise:
    quantities, ask, guess = quantities_of(example_of(values)), values[s.ASK], values[s.GUESS]
    first = last = int(values[s.OPERATION])
    verdict = _judge(quantities, ask, guess) if ask in quantities and guess else None
    is_open = ask in quantities and not (values[s.SHOWN] or (verdict and verdict.is_right))
    if ask in quantities:
        needed = quantities[ask].operation
        last = min(last, needed - 1) if is_open else max(last, needed)
    known = [name for name, quantity in quantities.items() if quantity.operation <= last]
    fresh = [name for name in known if quantities[name].operation >= max(first, 1)]
    if first < last:  # a whole worked solution, of which only the asked slope's path matters
        fresh = [
            quantity
            for quantity in fresh
            if not quantity.startswith("d") or quantity in path_of(quantities, ask)
        ]
    return Exercise(quantities, known, fresh, ask if is_open else "", verdict)


def backprop_facts(values: Values) -> Json:
    quantities, _, _, _, verdict = exercise_of(values)
    is_right = verdict and verdict.is_right
    answer = "shown" if values[s.SHOWN] else "right" if is_right else "wrong" if verdict else "none"
    found = {name: round(float(quantity.value), 9) for name, quantity in quantities.items()}
    stepped = example_of(values).loss(example_of(values).stepped(values[s.RATE]))
    return found | {
        "answer": answer,
        "gradient_of_w21": found["dw21"],
        "loss_after_step": stepped,
        "first_layer_share": layer_deltas(values[s.ACTIVATION], int(values[s.LAYERS]))[1],
    }


def describe_backprop(values: Values) -> list[Description]:
    if "depth" in values[s.SHOW]:
        sizes, share = layer_deltas(values[s.ACTIVATION], int(values[s.LAYERS]))
        words = (
            "A bar shows the size of the gradients in each layer. "
            f"The first layer's are {significant(share, 2)} times the last layer's."
        )
        rows = [[str(layer), significant(size, 2)] for layer, size in enumerate(sizes, 1)]
        return [Description(words, ["Layer", "Size of its gradients"], rows)]
    quantities, known, fresh, _, _ = exercise_of(values)

    def text(name: str) -> str:
        return figure(quantities[name].value, 3) if name in known else ""

    news = "; ".join(f"{quantities[name].symbol} = {text(name)}" for name in fresh)
    words = (
        "A network with inputs x₁ and x₂. Each hidden neuron makes a sum z, and an answer h. "
        "The output is ŷ, and the loss is L."
    )
    boxes = (name for name in quantities if not name.startswith("d"))
    rows = [[quantities[name].symbol, text(name), text(f"d{name}")] for name in boxes]
    return [
        Description(
            f"{words} Just worked out: {news}." if news else words,
            ["Box", "Value", "Gradient"],
            rows,
        )
    ]
