"""A lesson's steps as a stage player's stops. Each step is one move through a network's stages."""

from collections.abc import Sequence

from markdown_it.tree import SyntaxTreeNode

from dashboard.course.stored import trained
from dashboard.dense.stage_names import StageButton, Stop, stage_names
from dashboard.lesson_format.blocks import Step
from dashboard.lesson_format.lesson import Lesson, Part

JUST_BEGUN = 0.01  # as in trainer/js/playback/stage-playhead.js
WORDS_A_SECOND = 7  # a skim: Pause gives time for more


def _word_counts(lesson: Lesson) -> list[int]:
    def words(parts: Sequence[Part]) -> int:
        nodes = [part for part in parts if isinstance(part, SyntaxTreeNode)]
        return sum(len(token.content.split()) for node in nodes for token in node.to_tokens())

    steps = lesson.sections().steps
    return [len(f"{step.title} {step.do}".split()) + words(parts) for step, parts in steps]


def _position_showing(step: Step, position: int, stage: int) -> float | None:
    """Where in this step's own move its network is at this stage, if anywhere."""
    start, end = step.stages
    if stage == end:
        return position
    if not min(start, end) <= stage <= max(start, end):
        return None
    return position - min((stage - end) / (start - end), 1 - JUST_BEGUN)


def tour_stops(lesson: Lesson) -> list[Stop]:
    steps = lesson.every(Step)

    def buttons(number: int) -> list[StageButton]:
        stages = enumerate(stage_names(trained(steps[number].scene).network))
        return [
            {"name": stage["name"], "position": _position_showing(steps[number], number, n)}
            for n, stage in stages
        ]

    return [
        {
            "label": f"step {number + 1}",
            "scene": step.scene,
            "stages": step.stages,
            "marks": step.marks,
            "seconds": 0.3 + 1.6 * abs(step.stages[1] - step.stages[0]) ** 0.75,
            "dwell": words / WORDS_A_SECOND,
            "buttons": buttons(number),
        }
        for number, (step, words) in enumerate(zip(steps, _word_counts(lesson), strict=True))
    ]
