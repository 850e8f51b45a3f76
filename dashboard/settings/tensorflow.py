"""TensorFlow Playground's links, as ordinary settings.

Playground keeps its state in the fragment. Everything that it does and that Foldlab's defaults do
not (its data, output unit, start, batch order and penalty) is a setting like any other.
"""

import re
import zlib
from urllib.parse import unquote

from dashboard.formats import shorten
from dashboard.settings.kinds import NUMBER, number_text, split_list
from dashboard.settings.setting import Pairs

DATASETS = {"circle": "disc", "xor": "quadrants", "gauss": "gaussians", "spiral": "coil"}
REGRESSIONS = {"reg-plane": "slope", "reg-gauss": "hills"}
FEATURES = {
    "x": "x1", "y": "x2", "xSquared": "x1sq", "ySquared": "x2sq", "xTimesY": "x1x2",
    "sinX": "sinx1", "sinY": "sinx2",
}  # fmt: skip
# Each of its keys, with the parts of Foldlab's page that KEY_hide hides.
CONTROLS = FEATURES | {
    "problem": "problem,output", "dataset": "data", "regDataset": "", "noise": "noise",
    "percTrainData": "points,test_points", "networkShape": "hidden", "numHiddenLayers": "layers",
    "activation": "activation", "learningRate": "lr", "batchSize": "batch", "regularization": "",
    "regularizationRate": "l1,l2", "seed": "seed,data_seed", "initZero": "init",
    "showTestData": "show_test", "discretize": "solid", "hideText": "",
    "playButton": "play", "stepButton": "step", "resetButton": "reset",
}  # fmt: skip
IDLE = re.compile("tutorial|collectStats|goal[A-Z].*|cosX|cosY")  # it knows them, to no effect
LAYER_WIDTH = re.compile("numNodes[0-9]{1,2}")  # one layer's buttons, which can be hidden
HOST = re.compile(r"\s*(https?://)?playground\.tensorflow\.org\b", re.IGNORECASE)


def _is_control(key: str) -> bool:
    return key in CONTROLS or bool(LAYER_WIDTH.fullmatch(key))


def fragment_of(link: str) -> str | None:
    """The part that holds the experiment, or None if this is no Playground link."""
    # As it may come from a web page, from LaTeX, from a mail filter or from the end of a sentence.
    _, *fragments = link.replace("/%23", "/#").strip().split("#")
    # One that was added to an address comes after any that the address had.
    fragment = next(
        (fragment for fragment in reversed(fragments) if "=" in fragment), "#".join(fragments)
    )
    fragment = (fragment if "=" in fragment else unquote(fragment)).rstrip(".,;:!)]>}'\"”’")
    fragment = fragment.replace("&amp;", "&").replace("\\", "")
    keys = {item.partition("=")[0].removesuffix("_hide") for item in fragment.split("&")}
    if "=" in fragment and any(_is_control(key) or IDLE.fullmatch(key) for key in keys):
        return fragment
    return f"dataset=circle&{fragment}" if HOST.match(link) else None


class State:
    """A link's keys, read by Playground's rules."""

    def __init__(self, fragment: str) -> None:
        items = (item.partition("=") for item in fragment.split("&") if item)
        self.given = {key: unquote(text).strip() for key, _, text in items}
        self.notices: list[str] = []

    def _unusable(self, key: str, allowed: str, used: str) -> None:
        self.notices.append(f"{key}: “{shorten(self.given[key])}” is not {allowed}. Using {used}.")

    def flag(self, key: str, default: bool = False) -> bool:
        return self.given[key] != "false" if self.given.get(key) else default

    def hides(self, key: str) -> bool:
        """Other flags are on unless they say false. This one is off unless it says true."""
        return self.given.get(f"{key}_hide") == "true"

    def choice(self, key: str, *names: str) -> str:
        """The first name is the default."""
        text = self.given.get(key) or names[0]
        found = next((name for name in names if name.lower() == text.lower()), None)
        if found is None:
            self._unusable(key, "one of " + ", ".join(names), names[0])
        return found or names[0]

    def number(self, key: str, default: float, high: float) -> float:
        text = self.given.get(key) or str(default)
        number = float(text) if NUMBER.fullmatch(text.lower()) else default
        if not (NUMBER.fullmatch(text.lower()) and 0 <= number <= high):
            number = min(max(number, 0), high)
            self._unusable(key, f"a number from 0 to {number_text(high)}", number_text(number))
        return number


def _data(state: State, regression: bool) -> dict[str, str]:
    key, names = ("regDataset", REGRESSIONS) if regression else ("dataset", DATASETS)
    noise = state.number("noise", 0, 1e9)
    if noise > 80:
        state.notices.append(
            f"noise: Playground turns {number_text(noise)} into 50, and so does Foldlab."
        )
    total = 1200 if regression else 500
    points = int(total * state.number("percTrainData", 50, 100) / 100)
    seed = str(zlib.crc32(state.given.get("seed", "").encode(errors="replace")))
    return {
        "data": names[state.choice(key, *names)],
        "noise": number_text((50 if noise > 80 else noise) / 100),
        "points": str(points),
        "test_points": str(total - points),
        "data_seed": seed,
        "seed": seed,
    }


def _network(state: State, regression: bool) -> dict[str, str]:
    features = [
        name
        for key, name in FEATURES.items()
        if state.flag(key, key in {"x", "y"}) and not state.hides(key)
    ]
    if not features:
        state.notices.append("features: all are off, and a network needs an input. Using x1,x2.")
    return {
        "features": ",".join(features) or "x1,x2",
        "hidden": state.given.get("networkShape", "4,2"),
        "activation": state.choice("activation", "tanh", "relu", "sigmoid", "linear"),
        "output": "linear" if regression else "tanh",
        "init": "zeros" if state.flag("initZero") else "uniform",
    }


def _training(state: State, kind: str) -> dict[str, str]:
    rate = state.number("regularizationRate", 0, 10)
    if rate and kind == "none":
        state.notices.append(
            f"regularizationRate: {number_text(rate)} does nothing, here or in Playground, "
            "because the link names no regularization (L1 or L2)."
        )
    return {
        "optimizer": "sgd",
        "lr": state.given.get("learningRate") or "0.03",
        "batch": state.given.get("batchSize") or "10",
        "order": "fixed",
        "penalty": "shrink",
    } | ({} if kind == "none" else {kind: number_text(rate)})


def _hides_neurons(state: State) -> bool:
    layers = len(split_list(state.given.get("networkShape", "4,2")))
    hidden = [state.hides(f"numNodes{layer}") for layer in range(1, min(layers, 99) + 1)]
    if any(hidden) and not all(hidden):
        state.notices.append("numNodes: Foldlab hides the widths of all layers, or of none.")
    return any(hidden)


def _view(state: State, regression: bool, kind: str) -> dict[str, str]:
    parts = CONTROLS | {
        "regularization": ",".join({"l1", "l2"} - {kind}),
        "regDataset": "data" if regression else "",
    }
    flags = {"show_test": "showTestData", "solid": "discretize", "embed": "hideText"}
    hidden = ",".join(names for key, names in parts.items() if state.hides(key))
    hidden += ",neurons" if _hides_neurons(state) else ""
    return {"hide": hidden} | {name: str(int(state.flag(key))) for name, key in flags.items()}


def translate(link: str) -> tuple[Pairs, list[str]] | None:
    """The settings of the same experiment, and notices. None if this is no Playground link."""
    fragment = fragment_of(link)
    if fragment is None:
        return None
    state = State(fragment)
    regression = state.choice("problem", "classification", "regression") == "regression"
    kind = state.choice("regularization", "none", "L1", "L2").lower()
    texts = _data(state, regression) | _network(state, regression) | _training(state, kind)
    texts |= _view(state, regression, kind)
    idle = [
        shorten(key)
        for key in state.given
        if not _is_control(name := key.removesuffix("_hide"))
        and (state.flag(key) if name == key else state.hides(name) and not IDLE.fullmatch(name))
    ]
    if idle:
        state.notices.append(f"These do nothing: {shorten(', '.join(idle), 200)}.")
    return list(texts.items()), state.notices
