"""The trial that asks whether a comparison's difference is luck."""

from dashboard.dense.experiments import data_of
from dashboard.settings import links
from dashboard.settings import training as s
from dashboard.settings.comparison import differences_text, differing_keys, panes_of
from dashboard.settings.setting import Values
from dashboard.settings.sources import is_regression
from dashboard.trials import settings as t
from dashboard.trials.cells import cells_of, share_of_limit
from dashboard.trials.settings import TRIALS

SEEDS = (20, 10, 5)  # the first of these that the limit on a trial allows


def _varied(panes: list[Values]) -> dict[str, str]:
    """The seeds are what luck is made of, so a difference in them is not something to vary."""
    keys = [key for key in differing_keys(panes) if key not in {s.SEED.key, s.DATA_SEED.key}]
    if not keys:
        return {}
    if len(keys) == 1 and keys[0] in t.VARIABLE:
        key, texts = keys[0], [pane.texts[keys[0]] for pane in panes]
    else:
        key = t.SEVERAL.key
        texts = [differences_text({key: pane.texts[key] for key in keys}) for pane in panes]
    return {t.VARY.key: key, t.VALUES.key: t.listing_of(key, list(dict.fromkeys(texts)))}


def _judge(panes: list[Values]) -> str:
    sets = [data_of(pane).sets for pane in panes]
    fairest = next(name for name in reversed(sets[0]) if all(each[name].y.size for each in sets))
    return f"{fairest}_{'loss' if any(map(is_regression, panes)) else 'accuracy'}"


def trial_link(values: Values) -> str:
    """Every pane, from the same new weights and new data each time, to the epoch on show."""
    panes = panes_of(values)
    texts = {setting.key: setting.default for setting in TRIALS} | {
        setting.key: values.texts[setting.key] for setting in s.RUN
    }
    texts |= _varied(panes) | {t.JUDGE.key: _judge(panes), t.RESEED.key: "both"}
    if s.CHANGES.key not in differing_keys(panes):
        texts |= t.with_new_weights(values)
    if values[s.EPOCH]:
        texts[t.EPOCHS.key] = values.texts[s.EPOCH.key]
    trials = [Values(TRIALS, texts | {t.SEEDS.key: str(count)}) for count in SEEDS]
    allowed = (trial for trial in trials if share_of_limit(cells_of(trial)) <= 1)
    return links.write(next(allowed, trials[-1]), keep_points=True)
