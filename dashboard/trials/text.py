"""How a trial's summary is written, on /trials, in the lessons and in a terminal."""

from dashboard.formats import percent
from dashboard.messages import Json

HEADINGS = {
    "median": "Median",
    "spread": "Middle half",
    "best": "Best",
    "worst": "Worst",
    "perfect": "Perfect",
    "perfect_train": "Perfect in training",
    "dead": "Dead",
    "diverged": "Diverged",
    "copies": "With copies",
}
USUAL = ("median", "spread", "best", "perfect", "dead", "diverged")


def score_words(score: float | None, judge: str) -> str:
    if score is None:
        return "–"
    if judge.endswith("loss"):
        return f"{score:.3g}"
    return "100%" if score == 1 else percent(score)


def cell_words(row: Json, column: str, judge: str) -> str:
    if column == "spread":
        return " to ".join(score_words(row[end], judge) for end in ("low", "high"))
    if column in {"median", "best", "worst"}:
        return score_words(row[column], judge)
    return "–" if row[column] is None else f"{row[column]} of {row['runs']}"
