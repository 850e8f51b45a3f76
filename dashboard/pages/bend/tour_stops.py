"""A lesson's steps as a stage player's stops. Each step is one move through a network's stages."""

from collections.abc import Sequence

from markdown_it.tree import SyntaxTreeNode

from dashboard.course.stored import trained
from dashboard.dense.stage_names import StageButton, Stop, stage_names
from dashboard.lesson_format.blocks import Step
from dashboard.lesson_format.lesson import Lesson, Part

WORDS_A_SECOND = 7  # a skim: Pause gives time for more


def _word_counts(lesson: Lesson) -> list[int]:
    def words(parts: Sequence[Part]) -> int:
        nodes = [part for part in parts if isinstance(part, SyntaxTreeNode)]
        return sum(len(token.content.split()) for node in nodes for token in node.to_tokens())

    steps = lesson.sections().steps
    return [len(f"{step.title} {step.do}".split()) + words(parts) for step, parts in steps]


def _position_showing(steps: Sequence[Step], near: int, stage: int) -> float | None:
    """Where in the tour this step's network is at this stage, if anywhere."""
    found = []
    for number, step in enumerate(steps):
        start, end = step.stages
        if step.scene == steps[near].scene and stage == end:
            found.append(float(number))
        elif step.scene == steps[near].scene and min(start, end) < stage < max(start, end):
            found.append(number - (stage - end) / (start - end))
    # A step that ends there has words to match, so it comes before one that only passes through.
    return min(
        found, key=lambda position: (not position.is_integer(), abs(position - near)), default=None
    )


def tour_stops(lesson: Lesson) -> list[Stop]:
    steps = lesson.every(Step)

    def buttons(number: int) -> list[StageButton]:
        stages = enumerate(stage_names(trained(steps[number].scene).network))
        return [
            {"name": stage["name"], "position": _position_showing(steps, number, n)}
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
