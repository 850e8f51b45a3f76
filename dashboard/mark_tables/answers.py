"""A class's answers to a lesson or a worksheet, summed up."""

from collections.abc import Sequence

from dash.development.base_component import Component

from dashboard.course.prose import Prose
from dashboard.formats import shorten
from dashboard.lesson_format.blocks import Challenge
from dashboard.lesson_format.lesson import Lesson
from dashboard.marking.lesson_ranking import Paper, Summary, is_marked_by_hand, summaries
from dashboard.ui.components import Children
from dashboard.ui.markup import table

KEY = "✓ right. ✗ wrong. ✗✓ wrong at first, and right in the end. A blank was not answered."
ATTEMPTS = [{"value": name, "label": f"{name.capitalize()} answers"} for name in ("last", "first")]


def _question_row(number: int, summary: Summary, prose: Prose) -> list[Children]:
    block, answered, first, last, wrong = summary
    counts = ["–", "–"] if is_marked_by_hand(block) else [str(first), str(last)]
    commonest = f"{shorten(wrong[0], 80)} ({wrong[1]})" if wrong else "–"
    kind = "Challenge: " if isinstance(block, Challenge) else ""
    return [prose.phrase(f"{number}\\. {kind}{block.ask}"), str(answered), *counts, commonest]


def question_table(lesson: Lesson, papers: Sequence[Paper]) -> Component:
    prose = Prose(lesson)
    head = ["Question", "Answered", "Right at first", "Right in the end", "Commonest wrong answer"]
    numbered = enumerate(summaries(lesson, papers), 1)
    return table("Questions", head, (_question_row(*pair, prose) for pair in numbered))
