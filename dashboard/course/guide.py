"""A lesson's text: its prose, experiments, questions and tour."""

import inspect
from collections.abc import Mapping, Sequence
from importlib import import_module
from itertools import groupby, takewhile

from dash import ALL, Input, Output, State, html
from dash.development.base_component import Component
from markdown_it.tree import SyntaxTreeNode

from dashboard.course.actions import TryExperiment
from dashboard.course.challenge_card import challenge_card
from dashboard.course.exhibits import all_exhibits, trial_table
from dashboard.course.presenting import PRESSED, REVEALED
from dashboard.course.prose import Prose
from dashboard.course.questions import choice_question, number_question, written_question
from dashboard.course.review import further_steps, has_review, review
from dashboard.course.stage import slot
from dashboard.course.tour import FURTHER, at_steps
from dashboard.formats import figure
from dashboard.lesson_format import blocks
from dashboard.lesson_format.lesson import Lesson, Part, is_heading
from dashboard.trainer.comparison import embedded
from dashboard.ui.actions import OpenOn
from dashboard.ui.components import Children, in_browser
from dashboard.ui.controls import Controls
from dashboard.ui.form_ids import ANY_FORM
from dashboard.ui.markup import aria, box, button, conditional, data, folds

Exhibits = Mapping[str, Component]


def _code(block: blocks.Code) -> Component:
    module, _, name = block.function.rpartition(".")
    source = inspect.getsource(getattr(import_module(f"engine.{module}"), name))
    title = f"The real code: {name} in engine/{module.replace('.', '/')}.py"
    code = html.Pre(html.Code(source), tabIndex=0, className="code notranslate")
    return folds((title, [code]))


def _staged(lesson: Lesson) -> list[tuple[int, blocks.Exhibit | blocks.Trial]]:
    """Each block that is its step's picture, after that step's position."""
    return [
        (position, part)
        for position, (_, parts) in enumerate(lesson.sections().steps, 1)
        for part in parts
        if isinstance(part, blocks.Exhibit | blocks.Trial) and part.staged
    ]


class Guide:
    def __init__(self, controls: Controls, lesson: Lesson, exhibits: Exhibits) -> None:
        self.controls, self.lesson, self.exhibits = controls, lesson, exhibits
        self.prose = Prose(lesson)
        self.staged = _staged(lesson)
        self.places = {id(part): at for at, part in enumerate(lesson.parts)}

    def _experiment(self, block: blocks.Try) -> Component:
        ids, number = self.controls.ids, self.lesson.number_of(block)
        shows = self.prose.phrase(block.shows)
        outcome = html.P(
            shows,
            id=ids.part("outcome", number=number),
            className="outcome",
            **data(experiment=number),
        )
        press = button(block.name, "play-circle", id=ids.action(TryExperiment(index=number)))
        return box("try", press, html.Div(outcome, **aria(live="polite")), **PRESSED)

    def _exhibit(self, block: blocks.Exhibit | blocks.Trial) -> Component:
        if isinstance(block, blocks.Trial):
            return trial_table(block)
        own = self.exhibits
        return own[block.name] if block.name in own else all_exhibits()[block.name]()

    def _block(self, part: Part) -> Children:
        controls, prose = self.controls, self.prose
        match part:
            case blocks.Try():
                return self._experiment(part)
            case blocks.Question():
                return choice_question(controls, prose, part, None)
            case blocks.Number():
                return number_question(self.lesson, prose, part)
            case blocks.Written():
                return written_question(self.lesson, prose, part)
            case blocks.Recap():
                lines = html.Ul([html.Li(prose.phrase(line)) for line in part.lines])
                return html.Section([html.H3("In short"), lines], className="recap")
            case blocks.Handover():
                action = controls.ids.action(
                    OpenOn(path=f"/{part.to}"), self.lesson.number_of(part)
                )
                return html.P(button(part.name, "box-arrow-up-right", id=action))
            case blocks.Comparison():
                return embedded(part, self.lesson.number_of(part))
            case blocks.Code():
                return _code(part)
            case blocks.Exhibit() | blocks.Trial():
                is_staged = any(part is each for _, each in self.staged)
                return None if is_staged else self._exhibit(part)
        return None

    def _place(self, part: Part) -> str:
        """A class by which /write finds a worksheet's part in its preview."""
        return f"part-{self.places[id(part)]}" if self.lesson.is_worksheet else ""

    def _number(self, part: Part) -> Children:
        """As the teacher's tables and the handout number it. A lesson's are not worth the room."""
        if not (self.lesson.is_worksheet and isinstance(part, blocks.Asked)):
            return None
        words = [f"Question {self.lesson.every(blocks.Asked).index(part) + 1}"]
        words += (
            [f"{figure(part.points)} {'point' if part.points == 1 else 'points'}"]
            if part.points
            else []
        )
        return html.P(" · ".join(words), className="eyebrow", dir="ltr", lang="en")

    def _task(self, part: Part, following: Part | None) -> tuple[Children, bool]:
        """A block, and whether it has taken in the block that follows it."""
        task, numbered = f"task {self._place(part)}".strip(), self._number(part)
        if isinstance(part, blocks.Guess) and isinstance(following, blocks.Try):
            number = self.lesson.number_of(following)
            guess = choice_question(self.controls, self.prose, part, number)
            return box(task, numbered, guess, self._experiment(following)), True
        if isinstance(part, blocks.Challenge):
            reason = self._block(following) if part.reason and following else None
            card = challenge_card(self.controls, self.prose, part, reason)
            clicker = REVEALED if part.reason else {}
            return box(f"{task} challenge-task", numbered, card, **clicker), bool(part.reason)
        made = self._block(part)
        return None if made is None else box(task, numbered, made), False

    def _run(self, parts: Sequence[Part]) -> list[Children]:
        made = []
        for is_prose, found in groupby(parts, lambda part: isinstance(part, SyntaxTreeNode)):
            waiting = list(found)
            if is_prose:
                nodes = [part for part in waiting if isinstance(part, SyntaxTreeNode)]
                made.append(self.prose.paragraphs(nodes, self._place(nodes[0])))
                continue
            while waiting:
                task, took_two = self._task(waiting[0], next(iter(waiting[1:]), None))
                made.append(task)
                waiting = waiting[2 if took_two else 1 :]
        return [child for child in made if child is not None]

    def _section(self, parts: Sequence[Part]) -> list[Children]:
        """A fold holds all that follows it, up to the next fold or heading."""
        plain = list(takewhile(lambda part: not isinstance(part, blocks.Fold), parts))
        if len(plain) == len(parts):
            return self._run(parts)
        fold, *rest = parts[len(plain) :]
        assert isinstance(fold, blocks.Fold)
        inside = list(
            takewhile(lambda part: not (is_heading(part) or isinstance(part, blocks.Fold)), rest)
        )
        folded = box("task", folds((fold.title, [box("folded", *self._run(inside))])), **PRESSED)
        return [*self._run(plain), folded, *self._section(rest[len(inside) :])]

    def _opening(self) -> Children:
        """The question that the lesson answers, and what it takes."""
        front = self.lesson.front
        if not front.question:
            return None
        aim = (
            f"In about {front.minutes} minutes you will be able to {front.aim}" if front.aim else ""
        )
        question = html.P(self.prose.phrase(front.question), className="question")
        return box("opening", question, html.P(self.prose.phrase(aim)) if aim else None)

    def _step(self, position: int, step: blocks.Step, parts: Sequence[Part]) -> Component:
        lesson, controls = self.lesson, self.controls
        topics = [FURTHER if position > lesson.core_length else "", step.act]
        head = box(
            "step-head",
            html.P(" · ".join(filter(None, topics)), className="eyebrow") if any(topics) else None,
            html.H2(step.title),
            html.P(self.prose.phrase(step.do), className="do") if step.do else None,
        )
        body = self._section(parts)
        if position == lesson.core_length:
            asked = list(takewhile(lambda part: not isinstance(part, blocks.Recap), parts))
            body = [
                *self._section(asked),
                review(controls) if has_review(lesson) else None,
                *self._section(parts[len(asked) :]),
                further_steps(controls),
            ]
        opening = self._opening() if position == 1 else None
        look = "step" if step.do else "step no-instruction"
        # A verdict may still be on its way to a challenge, and a comparison's player has its run.
        stays = any(isinstance(part, blocks.Challenge | blocks.Comparison) for part in parts)
        shown = at_steps(controls, "text", [position])
        return conditional(look, opening, head, *body, **shown, unmounts=not stays)

    def children(self) -> list[Children]:
        before, steps, after = self.lesson.sections()
        if not steps:
            return [self._opening(), *self._section(before)]
        shown = [self._step(at, step, parts) for at, (step, parts) in enumerate(steps, 1)]
        tour = box("steps", *shown, tabIndex=-1, **aria(live="polite"))
        return [*self._section(before), tour, *self._section(after)]

    def pictures(self) -> list[Component]:
        """For the stage."""
        return [
            slot(
                "exhibit",
                self._exhibit(part),
                **at_steps(self.controls, f"exhibit {n}", [at]),
                unmounts=isinstance(part, blocks.Trial),
            )
            for n, (at, part) in enumerate(self.staged)
        ]


in_browser(
    "showOutcomes",
    Output(ANY_FORM.part("outcome", number=ALL), "className"),
    Output(ANY_FORM.part("guess", number=ALL, of=ALL), "className"),
    Input(ANY_FORM.state, "data"),
    Input(ANY_FORM.part("reached"), "data"),
    State(ANY_FORM.part("outcome", number=ALL), "className"),
)
