"""What a worksheet may hold. It is a stranger's text, so all that it names is checked first."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from importlib import import_module

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from dashboard.catalog import course
from dashboard.course.facts import bounds, fact_names, training_seconds, trains, trains_dense
from dashboard.course.stored import stored, trained
from dashboard.course.worksheet_limits import MAX_CHANGES, Tally
from dashboard.dense.stage_names import stage_names
from dashboard.formats import shorten
from dashboard.lesson_format import blocks
from dashboard.lesson_format.lesson import Lesson, Part
from dashboard.lesson_format.markdown import MARKDOWN
from dashboard.lesson_format.rendering import Renderer
from dashboard.lesson_format.source import SourceError, Wanted, kind_of
from dashboard.server.work_queue import WORK_QUEUE
from dashboard.settings import links
from dashboard.settings import training as s
from dashboard.settings.comparison import is_comparison, panes_of
from dashboard.settings.forms import COMPARE
from dashboard.settings.setting import Form, Values

MAX_BLOCKS, MAX_COMPARISONS = 150, 3
LONGEST_EXPERIMENT = 5  # estimated seconds of one core
KEY_LINE = re.compile(r"^[ \t{-]*+(ask|answer|say):", re.MULTILINE)
# Worksheets from 2.0.0 may have these. They arranged a page that now arranges itself.
RETIRED_MARKS = {"curves", "diagram", "diagram-near", "exhibit", "knobs-first", "short-plot"}
RETIRED_MARKS |= {"staged", "unit", "units"}
NO_CONTROL = {*links.OWN_KEYS, s.CHANGES.key, s.TEST_KEY.key}


def _one_of(kind: str, names: Collection[str], known: Collection[str]) -> None:
    if unknown := [name for name in names if name not in known]:
        choice = ", ".join(sorted(known)) or "none"
        raise ValueError(f"There is no {kind} “{shorten(unknown[0])}” here. There are: {choice}.")
    if len(set(names)) < len(names):
        raise ValueError(f"A {kind} is named twice.")


def checked_query(form: Form, query: str) -> Values:
    values = links.read(form, f"?{query}")
    if problem := values.refusal or next(iter(values.notices), ""):
        raise ValueError(problem)
    if trains(values):
        if trains_dense(values) and len(values[s.CHANGES]) > MAX_CHANGES:
            raise ValueError(
                f"An experiment can have {MAX_CHANGES} typed weights and other changes."
            )
        epoch = int(values[s.STOP if form is COMPARE and "stop=" in query else s.EPOCH])
        seconds = training_seconds(values, epoch)
        if seconds > LONGEST_EXPERIMENT:
            raise ValueError(
                f"This experiment would take about {seconds:,.0f} s of computing for each student, "
                f"and the limit is {LONGEST_EXPERIMENT} s. Use fewer epochs, or larger batches."
            )
    return values


def check_front(front: blocks.Front, form: Form) -> None:
    keys = set(form.deciding_keys) - NO_CONTROL
    _one_of("control", front.controls, keys)
    _one_of("dataset", front.datasets, s.DATA.labels.keys() - {"own"})
    _one_of("readout", front.readouts, front.readouts)
    if form.lesson and front.core > len(form.lesson.steps):
        raise ValueError(f"core: there are only {len(form.lesson.steps)} steps.")
    _one_of("part to unlock", front.unlock, {*front.controls, *front.readouts, "play", "diagram"})


def _ours(scene: str, kind: type[Wanted]) -> list[Wanted]:
    """The blocks of this kind in the course's own lessons with this scene."""
    return [
        block
        for each in course().values()
        if each.front.scene == scene
        for block in each.every(kind)
    ]


def _check_step(step: blocks.Step, lesson: Lesson) -> None:
    front, ours = lesson.front, _ours(lesson.front.scene, blocks.Step)
    _one_of("network", [step.scene], {step.scene for step in ours} or {""})
    marks = {mark for own in ours if own.scene == step.scene for mark in own.marks}
    _one_of("mark", [mark for mark in step.marks if mark not in RETIRED_MARKS], marks)
    parts = {part for own in ours for part in own.show or ()}
    _one_of("part to show", step.show or (), {*parts, *front.controls, *front.readouts})
    ids = [each.id for each in lesson.steps]
    if step.id > len(ids) or ids.count(step.id) > 1:
        raise ValueError(f"id: each step has its own, from 1 to {len(ids)}.")
    count = len(stage_names(trained(step.scene).network)) if step.scene else 1
    if not all(0 <= stage < count for stage in step.stages):
        raise ValueError(f"stages: each is from 0 to {count - 1}.")


def _check_challenge(challenge: blocks.Challenge, values: Values) -> None:
    if is_comparison(values) and len(panes_of(values)) > 1:
        raise ValueError("A challenge is judged on one run. Add panes=1&b=&c= to its set.")
    _one_of("setting to change", challenge.change, {*values.texts, "weights"})
    _one_of("measure", challenge.goal, fact_names(values) + list(values.texts))
    if not challenge.goal:
        raise ValueError("A challenge needs a goal.")
    try:
        for text in challenge.goal.values():
            bounds(text)
    except ValueError:
        raise ValueError(
            "goal: write a range with two numbers, as in 0.9..1, 0.9.. or ..20."
        ) from None


def _check_reason(challenge: blocks.Challenge, lesson: Lesson) -> None:
    at = next(at for at, part in enumerate(lesson.parts) if part is challenge)
    following = lesson.parts[at + 1] if at + 1 < len(lesson.parts) else None
    is_marked = isinstance(following, blocks.Question | blocks.Number)
    if challenge.reason and not (is_marked and challenge.reason == getattr(following, "id", 0)):
        raise ValueError("reason: give the id of a question that comes straight after it.")


@cache
def _has_function(path: str) -> bool:
    module, _, name = path.rpartition(".")
    try:
        found = getattr(import_module(f"engine.{module}"), name)
    except (ImportError, AttributeError, ValueError, OSError):
        return False
    return callable(found) and getattr(found, "__module__", "") == f"engine.{module}"


def _check_block(block: blocks.Block, lesson: Lesson, form: Form) -> None:
    alike, scene = lesson.every(type(block)), lesson.front.scene
    if isinstance(block, blocks.Try | blocks.Step | blocks.Challenge | blocks.Handover):
        if scene == "text" and not isinstance(block, blocks.Step):
            raise ValueError("This needs a picture, and the worksheet has none.")
        values = checked_query(form, getattr(block, "set", ""))
    if isinstance(block, blocks.Asked):
        if block.id > blocks.MAX_QUESTIONS:
            raise ValueError(f"A worksheet can have {blocks.MAX_QUESTIONS} questions.")
        if [asked.id for asked in lesson.every(blocks.Asked)].count(block.id) > 1:
            raise ValueError(f"Two questions have the id {block.id}.")
    match block:
        case blocks.Step():
            _check_step(block, lesson)
        case blocks.Challenge():
            _check_challenge(block, values)
            _check_reason(block, lesson)
        case blocks.Comparison():
            checked_query(COMPARE, block.set)
            if len(alike) > MAX_COMPARISONS:
                raise ValueError(f"A worksheet can have {MAX_COMPARISONS} comparisons.")
        case blocks.Exhibit():
            names = [exhibit.name for exhibit in _ours(scene, blocks.Exhibit)]
            _one_of("exhibit", [block.name], names)
            shown = [exhibit.name for exhibit in lesson.every(blocks.Exhibit)]
            if shown.count(block.name) > names.count(block.name):
                raise ValueError("This exhibit cannot be shown so many times.")
        case blocks.Handover() if alike.count(block) > 1 or not trains_dense(values):
            raise ValueError(
                "A handover needs a dense network that trains, and can stand only once."
            )
        case blocks.Trial():
            ours_too = (block for each in course().values() for block in each.every(blocks.Trial))
            free = {"caption": block.caption, "staged": block.staged}
            if not any(block == trial.model_copy(update=free) for trial in ours_too):
                tables = ", ".join(stored()["trials"])
                raise ValueError(f"Only a lesson's own tables can be shown, unchanged: {tables}.")
        case blocks.Code() if len(block.function) > 80 or not _has_function(block.function):
            raise ValueError(f"The engine has no function “{shorten(block.function)}”.")


def _check_prose(node: SyntaxTreeNode) -> None:
    """A block that is not read as one would show its answer to the students."""
    for each in node.walk():
        if each.type == "fence" and kind_of(each):
            raise ValueError("A block cannot stand inside a list or a quotation.")
        if each.type in {"fence", "code_block", "inline"} and KEY_LINE.search(each.content):
            kinds = ", ".join(blocks.BLOCKS)
            raise ValueError(f"This looks like a block. Begin it with ``` and one of: {kinds}.")


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        for name, inner in value.items():
            yield from () if name in {"set", "solution", "defaults"} else _texts_in(inner)
    elif isinstance(value, list):
        for inner in value:
            yield from _texts_in(inner)


def check_parts(lesson: Lesson, form: Form) -> None:
    """Raises SourceError for the first mistake."""
    renderer, tally = Renderer.of(lesson.front.symbols, is_worksheet=True), Tally()
    parts: list[Part] = [lesson.front, *lesson.parts]
    has_too_many = len(lesson.every(blocks.Block)) > MAX_BLOCKS
    for line, part in zip([1, *lesson.lines], parts, strict=True):
        try:
            if has_too_many:
                raise ValueError(f"A worksheet can have {MAX_BLOCKS} blocks.")
            if isinstance(part, SyntaxTreeNode):
                _check_prose(part)
                texts: Iterable[list[Token]] = [part.to_tokens()]
            else:
                _check_block(part, lesson, form)
                texts = map(MARKDOWN.parseInline, _texts_in(part.model_dump()))
            for tokens in texts:
                tally.add(tokens)
                renderer.blocks(tokens)
        except ValueError as error:
            raise SourceError(line, str(error)) from None
        WORK_QUEUE.give_way()
