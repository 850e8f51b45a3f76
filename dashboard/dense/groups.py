"""A network's scores for each group of a table's rows."""

import numpy as np

from dashboard.description import Description
from dashboard.formats import percent, significant
from dashboard.messages import Json, finite
from dashboard.settings import training as s
from dashboard.settings.groups import groupings_of
from dashboard.settings.setting import Values
from dashboard.settings.sources import table_in
from engine import Array, Integers
from engine.analysis.scores import Scores, evaluate
from engine.data.datasets import Points
from engine.data.splitting import split_of
from engine.experiment import Experiment

SET_WORDS = {"train": "training", "validation": "validation", "test": "test"}


def groups_in_sets(values: Values, column: str) -> tuple[tuple[str, ...], dict[str, Integers]]:
    """The groups' names, and for each set, its points' groups in the order of `data_of`."""
    table, (names, codes) = table_in(values), groupings_of(values)[column]
    assert table
    seed = int(values[s.DATA_SEED])
    order, held, aside = split_of(table, values[s.HOLDOUT], seed, values[s.VALIDATION])
    test, validation, train = np.split(codes[order], [held, held + aside])
    return names, {
        "train": train,
        "validation": validation,
        "test": test[:0] if values[s.HIDE_TEST] else test,
    }


def _scores(run: Experiment, parameters: Array, which: str, chosen: Integers) -> Scores:
    return evaluate(
        run.network, parameters, Points(*(rows[:, chosen] for rows in run.data.sets[which]))
    )


def group_scores(values: Values, run: Experiment, parameters: Array, column: str) -> Json:
    """For `replay --json`, by each value that some row has."""
    names, sets = groups_in_sets(values, column)
    found = {}
    for code, name in enumerate(names):
        members = {which: np.flatnonzero(codes == code) for which, codes in sets.items()}
        scores = _scores(run, parameters, "test", members["test"])
        if rows := sum(map(len, members.values())):
            found[name] = {
                "rows": rows,
                "train_rows": len(members["train"]),
                "test_rows": len(members["test"]),
                "test_accuracy": finite(scores.accuracy),
                "test_loss": finite(scores.loss),
            }
    return found


def _in_words(run: Experiment, scores: Scores, count: int) -> str:
    if not count:
        return "none to judge by"
    if run.network.regression:
        error = run.data.amounts.spread.item() * np.sqrt(2 * scores.loss)
        return f"{significant(float(error), 3)} (on {count:,})"
    return f"{percent(float(scores.accuracy))} ({round(float(scores.accuracy) * count)} of {count})"


def group_table(values: Values, run: Experiment, parameters: Array) -> Description:
    """For a page. It judges by the test points if it can, and has all the rows together last."""
    column, which = values[s.GROUP], run.data.fairest
    everyone = np.arange(run.data.sets[which].y.size)
    members = [("All", run.data.train.y.size, everyone)]
    if column:
        names, sets = groups_in_sets(values, column)
        members[:0] = [
            (name, int(np.sum(sets["train"] == code)), everyone[sets[which] == code])
            for code, name in enumerate(names)
            if any(code in codes for codes in sets.values())
        ]
    rows = [
        [name, f"{trained:,}", _in_words(run, _scores(run, parameters, which, chosen), len(chosen))]
        for name, trained, chosen in members
    ]
    measure = "Typical error" if run.network.regression else "Right"
    words = f"These scores are on the {SET_WORDS[which]} rows."
    return Description(words, [column or "Rows", "In training", measure], rows)
