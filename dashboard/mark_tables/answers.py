"""A class's answers to a lesson or a worksheet, summed up in charts."""

from collections import Counter
from collections.abc import Sequence

from dashboard.course.prose import Prose
from dashboard.lesson_format.blocks import Challenge
from dashboard.lesson_format.lesson import Lesson
from dashboard.mark_tables.rows import TABLES, questions_of
from dashboard.marking.lesson_ranking import Paper, is_marked_by_hand, summaries

ATTEMPTS = [{"value": name, "label": f"{name.capitalize()} answers"} for name in ("last", "first")]
NO_QUESTIONS = '<p class="hint">It has no questions.</p>'
NO_WRITTEN = '<p class="hint">It has no written questions.</p>'
BANDS = ("Under 20%", "20 to 39%", "40 to 59%", "60 to 79%", "80% or more")


def score_bands(papers: Sequence[Paper]) -> dict[str, int]:
    """How many students' scores are in each. One who waits for the teacher's points is in none."""
    rows = (paper.row for paper in papers if paper.grade.counts and paper.grade.earned is not None)
    shares = [
        row["score"] / row["out_of"] for row in rows if row["score"] is not None and row["out_of"]
    ]
    counts = Counter(min(int(len(BANDS) * share + 1e-9), len(BANDS) - 1) for share in shares)
    return {band: counts[at] for at, band in enumerate(BANDS)} if shares else {}


def by_question(lesson: Lesson | None, papers: Sequence[Paper]) -> str:
    if not (lesson and questions_of(lesson)):
        return NO_QUESTIONS
    described = [
        (
            each,
            is_marked_by_hand(each.block),
            "Challenge: " if isinstance(each.block, Challenge) else "",
        )
        for each in summaries(lesson, papers)
    ]
    return str(TABLES.by_question(described, score_bands(papers), Prose(lesson).phrase_html))
