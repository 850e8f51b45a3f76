"""A comparison's panes, and what differs between them in words."""

from typing import TypedDict

from dashboard.dense.experiments import experiment_link, open_experiment
from dashboard.dense.setup import Setup, describe_setup
from dashboard.formats import shorten
from dashboard.settings import comparison as c
from dashboard.settings import training as s
from dashboard.settings.checks import network_of
from dashboard.settings.setting import Values
from dashboard.settings.wording import setting_in_words
from engine.losses import OUTPUTS

SAME = "Nothing differs yet. Change any control, and press Play."
SEEDS = {s.SEED.key, s.DATA_SEED.key}


class PaneSetup(Setup):
    link: str  # of this pane's run alone
    prefix: str  # of the names of its scores and readouts


class ComparisonSetup(TypedDict):
    panes: list[PaneSetup]
    frame_rate: int
    readouts: dict[str, str]


def prefixes(count: int) -> list[str]:
    """A pane that is alone needs none."""
    return [f"{letter.lower()}_" if count > 1 else "" for letter in c.LETTERS[:count]]


def _in_words(pane: Values, differing: list[str]) -> str:
    """What sets a pane apart, and whatever changes during its run."""
    has_changes = pane[s.CHANGES] and s.CHANGES.key not in differing
    keys = [*differing, s.CHANGES.key] if has_changes else differing
    return " · ".join(
        shorten(setting_in_words(c.PER_PANE[key], pane.texts[key]), 90) for key in keys
    )


def what_differs(panes: list[Values]) -> str:
    keys = c.differing_keys(panes)
    if not keys:
        return SAME
    *first, last = [c.PER_PANE[key].label for key in keys]
    if first:
        words = f"{len(keys)} things differ: {', '.join(first)} and {last}. Any could cause a gap."
    else:
        words = f"One thing differs: {last}."
    if SEEDS.issuperset(keys):
        return f"{words.partition('. ')[0].removesuffix('.')}. So any gap is luck."
    scales = {
        (OUTPUTS[network.output].loss_label, network.outputs) for network in map(network_of, panes)
    }
    return words + " Their losses are on different scales." * (len(scales) > 1)


def describe_comparison(values: Values) -> ComparisonSetup:
    panes, scenes = c.panes_of(values), []
    keys, names = c.differing_keys(panes), dict(enumerate(values[c.NAMES].split(";")))
    for at, (pane, prefix) in enumerate(zip(panes, prefixes(len(panes)), strict=True)):
        link = experiment_link(pane)
        setup = describe_setup(pane, open_experiment(link))
        setup["readouts"] |= {
            "pane_name": names.get(at, "").strip(),
            "pane_settings": _in_words(pane, keys),
        }
        scenes.append(PaneSetup(**setup, link=link, prefix=prefix))
    # One legend serves them all, so it has a key that any of them needs.
    readouts = {
        k: text for setup in reversed(scenes) for k, text in setup["readouts"].items() if text
    }
    if len({setup["classes"] for setup in scenes}) > 1:  # no name would be true in every pane
        most = max(len(setup["classes"]) for setup in scenes)
        readouts |= {f"class{label}": f"class {label}" for label in range(most)}
    return {
        "panes": scenes,
        "frame_rate": min(setup["frame_rate"] for setup in scenes),
        "readouts": readouts | {"differs": what_differs(panes)},
    }
