"""Whether a student has understood a lesson, and what they should go back to if not."""

from collections.abc import Mapping
from typing import NamedTuple

from dashboard.course.hand_ins import Given
from dashboard.course.judging import is_right
from dashboard.lesson_format.blocks import Asked, Challenge, Guess, Step, Written
from dashboard.lesson_format.lesson import Lesson, is_heading

SHORTEST_EXPLANATION = 15  # characters, since some languages put no spaces between words


class Understanding(NamedTuple):
    right: int
    total: int
    steps_to_redo: list[Step]

    @property
    def is_complete(self) -> bool:
        return 0 < self.total == self.right

    @property
    def score(self) -> str:
        return f"{self.right} of {self.total}"


def _is_done(block: Asked, given: Given | None) -> bool:
    """A challenge is done here once its goal is met. Its reason is a question of its own."""
    if not (given and given.last):
        return False
    if isinstance(block, Written):
        return len(given.last.strip()) >= SHORTEST_EXPLANATION
    return is_right(block, given.last) is not False


def done_ids(lesson: Lesson, answers: Mapping[int, Given]) -> set[int]:
    return {block.id for block in lesson.every(Asked) if _is_done(block, answers.get(block.id))}


def _counts(part: Asked) -> bool:
    """A guess comes before the teaching. A text with no model answer is the teacher's to mark."""
    return not isinstance(part, Guess) and not (isinstance(part, Written) and not part.model)


def understanding(lesson: Lesson, answers: Mapping[int, Given]) -> Understanding:
    """Only the core path counts."""
    reasons = {challenge.reason for challenge in lesson.every(Challenge)}
    done = done_ids(lesson, answers)
    results: list[bool] = []
    to_redo: dict[int, Step] = {}
    step = None
    for part in lesson.core_parts():
        if isinstance(part, Step) or is_heading(part):
            step = part if isinstance(part, Step) else None
        if not isinstance(part, Asked) or not _counts(part) or part.id in reasons:
            continue
        needed = {part.id, part.reason or part.id} if isinstance(part, Challenge) else {part.id}
        results.append(needed <= done)
        if step and not results[-1]:
            to_redo[step.id] = step
    return Understanding(sum(results), len(results), list(to_redo.values()))
