"""What each student's network learned, as pictures that do not say whose they are."""

from collections.abc import Sequence

from dashboard.dense.walls import Boundary, small_model
from dashboard.marking.marks import Mark, result_of
from dashboard.marking.ranking import Marked, ranked
from dashboard.settings.setting import Values
from dashboard.trials.text import score_words


def boundary_of(link: str, mark: Mark, assignment: Values | None) -> Boundary:
    model = small_model(result_of(link, assignment))
    model["parameters"] = mark.packed_weights
    names = "test_accuracy", "train_accuracy", "test_loss", "train_loss"
    name = next((name for name in names if getattr(mark, name) is not None), names[0])
    score = ("loss " if "loss" in name else "") + score_words(getattr(mark, name), name)
    return Boundary(model, f"{'-'.join(map(str, model['network']['widths']))} · {score}")


def boundaries(rows: Sequence[Marked], assignment: Values | None) -> list[Boundary]:
    """One for each result that counts, in an order that follows neither the list nor the ranks."""
    ranking = ranked(rows, assignment)
    counted = [
        rows[at] for at, row in zip(ranking.places, ranking.rows, strict=True) if row["rank"]
    ]
    marks = [(row.mark, row.link) for row in counted if row.mark]
    marks.sort(key=lambda pair: pair[0].fingerprint)
    return [boundary_of(link, mark, assignment) for mark, link in marks]
