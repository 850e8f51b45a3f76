"""A project's model card. Its data and scores are worked out, and the student writes the rest."""

from collections.abc import Sequence

from dashboard.description import Description, ModelCard
from dashboard.formats import counted, percent
from dashboard.pages.teach.model import answers, counts_of, training_drawings
from dashboard.settings.drawings import POOL, THINGS
from dashboard.settings.setting import Values
from engine import Array


def project_scores(values: Values, parameters: Array) -> Description:
    found, learned = answers(values, parameters), counts_of(values, training_drawings(values))
    rows = []
    for thing in values[THINGS]:
        given = [answer for each, answer in found if each.thing == thing]
        mistakes = ", ".join(dict.fromkeys(answer for answer in given if answer != thing))
        right = f"{given.count(thing)} of {len(given)}"
        rows.append([thing, str(learned[thing]), right, mistakes or "–"])
    words = "It has no test drawings yet."
    if found:
        total = sum(each.thing == answer for each, answer in found)
        words = (
            f"It gets {total} of {len(found)} new drawings right: {percent(total / len(found))}."
        )
    return Description(words, ["Thing", "In training", "New ones right", "Wrong answers"], rows)


def project_card(values: Values, parameters: Array, written: Sequence[str]) -> ModelCard:
    purpose, failures, *_ = [*written, "", ""]
    count, whose = len(training_drawings(values)), " by classmates" if values[POOL] else ""
    data = f"It learned from {counted(count, 'drawing')}{whose}, of {len(values[THINGS])} things."
    return ModelCard(purpose, data, project_scores(values, parameters), failures)
