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
from dashboard.course.prose import Prose
from dashboard.course.questions import choice_question, number_question, written_question
from dashboard.course.tour import tour
from dashboard.lesson_format import blocks
from dashboard.lesson_format.lesson import Lesson, Part, is_heading
from dashboard.trainer.comparison import embedded
from dashboard.ui.actions import OpenOn
from dashboard.ui.components import Children, in_browser
from dashboard.ui.controls import Controls
from dashboard.ui.form_ids import ANY_FORM
from dashboard.ui.markup import aria, box, button, data, folds

Exhibits = Mapping[str, Component]


def _code(block: blocks.Code) -> Component:
    module, _, name = block.function.rpartition(".")
    source = inspect.getsource(getattr(import_module(f"engine.{module}"), name))
    title = f"The real code: {name} in engine/{module.replace('.', '/')}.py"
    return folds((title, [html.Pre(html.Code(source), tabIndex=0, className="code")]))


class Guide:
    def __init__(self, controls: Controls, lesson: Lesson, exhibits: Exhibits) -> None:
        self.controls, self.lesson, self.exhibits = controls, lesson, exhibits
        self.prose = Prose(lesson)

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
        return box("try", press, html.Div(outcome, **aria(live="polite")))

    def _block(self, part: Part, later: Sequence[Part]) -> Children:
        controls, prose = self.controls, self.prose
        match part:
            case blocks.Try():
                return self._experiment(part)
            case blocks.Question():
                settles = later[0] if later and isinstance(part, blocks.Guess) else None
                number = self.lesson.number_of(settles) if isinstance(settles, blocks.Try) else None
                return choice_question(controls, prose, part, number)
            case blocks.Number():
                return number_question(self.lesson, prose, part)
            case blocks.Written():
                return written_question(self.lesson, prose, part)
            case blocks.Challenge():
                return challenge_card(controls, prose, part)
            case blocks.Recap():
                lines = html.Ul([html.Li(prose.phrase(line)) for line in part.lines])
                return html.Section([html.H2("In short"), lines], className="recap")
            case blocks.Handover():
                action = controls.ids.action(
                    OpenOn(path=f"/{part.to}"), self.lesson.number_of(part)
                )
                return html.P(button(part.name, "box-arrow-up-right", id=action))
            case blocks.Trial():
                return trial_table(part)
            case blocks.Comparison():
                return embedded(part, self.lesson.number_of(part))
            case blocks.Code():
                return _code(part)
            case blocks.Exhibit():
                own = self.exhibits
                return own[part.name] if part.name in own else all_exhibits()[part.name]()
        return None

    def _run(self, parts: Sequence[Part]) -> list[Children]:
        made = []
        for is_prose, found in groupby(parts, lambda part: isinstance(part, SyntaxTreeNode)):
            group = list(found)
            if is_prose:
                made.append(
                    self.prose.paragraphs([n for n in group if isinstance(n, SyntaxTreeNode)])
                )
            else:
                made += [self._block(part, group[at:]) for at, part in enumerate(group, 1)]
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
        folded = folds((fold.title, [box("folded", *self._run(inside))]))
        return [*self._run(plain), folded, *self._section(rest[len(inside) :])]

    def opening(self) -> Children:
        """The question that the lesson answers, and what it takes."""
        front = self.lesson.front
        if not front.question:
            return None
        aim = (
            f"In about {front.minutes} minutes you will be able to {front.aim}" if front.aim else ""
        )
        question = html.P(self.prose.phrase(front.question), className="question")
        return box("opening", question, html.P(self.prose.phrase(aim)) if aim else None)

    def _step(self, step: blocks.Step, parts: Sequence[Part], is_first: bool) -> list[Children]:
        head = box(
            "step-head",
            html.P(step.act, className="eyebrow") if step.act else None,
            html.H2(step.title),
            html.P(self.prose.phrase(step.do), className="do") if step.do else None,
        )
        return [self.opening() if is_first else None, head, box("step-body", *self._section(parts))]

    def children(self) -> list[Children]:
        before, steps, after = self.lesson.sections()
        if not steps:
            return [self.opening(), *self._section(before)]
        bodies = [self._step(step, parts, n == 0) for n, (step, parts) in enumerate(steps)]
        middle = tour(self.controls, [step for step, _ in steps], bodies)
        return [*self._section(before), middle, *self._section(after)]


in_browser(
    "showOutcomes",
    Output(ANY_FORM.part("outcome", number=ALL), "className"),
    Output(ANY_FORM.part("guess", number=ALL, of=ALL), "className"),
    Input(ANY_FORM.state, "data"),
    Input(ANY_FORM.part("reached"), "data"),
    State(ANY_FORM.part("outcome", number=ALL), "className"),
)
