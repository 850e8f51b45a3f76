"""The settings of /teach."""

from collections.abc import Mapping

from dashboard.scenes.drawn.pictures import picture_setting
from dashboard.settings.checks import epoch_within_stop
from dashboard.settings.drawings import DRAWINGS, POOL, TESTS, THINGS, drawings_text
from dashboard.settings.kinds import Choice, Integer
from dashboard.settings.setting import Form, Setting, Values
from dashboard.settings.training import EPOCH, PLAYING, SEED

PICTURE = picture_setting(
    {
        "draw": "The pad and the training drawings",
        "examples": "The training examples",
        "learning": "How sure the network is",
        "test": "The pad and the test drawings",
        "improve": "The test drawings, with Learn it",
        "card": "The model card",
        "class": "The class's drawings",
    }
)
SOURCE = Setting(
    "source", "Learn from", Choice({"own": "Drawings", "digits": "Three digits"}), "own",
    "Your own things, or handwritten 3s, 5s and 8s.",
)  # fmt: skip
EXAMPLES = Setting(
    "examples", "Examples of each digit", Integer(1, 30, (1, 2, 3, 5, 10, 20, 30)), "1",
    "How many of each digit the network learns from.",
)  # fmt: skip


def drawings_follow_name(values: Values, patch: Mapping[str, str]) -> dict[str, str]:
    """When one name is typed over, its drawings get the new name, unless that has its own."""
    if THINGS.key not in patch:
        return {}
    old, new = values[THINGS], THINGS.kind.value(patch[THINGS.key])
    changed = [pair for pair in zip(old, new, strict=False) if pair[0] != pair[1]]
    drawn = {each.thing for each in (*values[DRAWINGS], *values[TESTS])}
    if len(old) != len(new) or len(changed) != 1 or changed[0][1] in drawn:
        return {}
    renamed = dict(changed)
    return {
        setting.key: drawings_text(
            each._replace(thing=renamed.get(each.thing, each.thing)) for each in values[setting]
        )
        for setting in (DRAWINGS, TESTS)
    }


def stays_trained(values: Values, patch: Mapping[str, str]) -> dict[str, str]:
    """Training takes a moment, so other examples are learned at once, as far as the last were."""
    is_other_data = not {THINGS.key, DRAWINGS.key, POOL.key, EXAMPLES.key}.isdisjoint(patch)
    return {EPOCH.key: values.texts[EPOCH.key]} if is_other_data else {}


FORM = Form(
    "",
    (PICTURE, SOURCE, EXAMPLES, THINGS, SEED, *PLAYING, DRAWINGS, TESTS, POOL),
    checks=(epoch_within_stop,),
    consequences=(drawings_follow_name, stays_trained),
)
