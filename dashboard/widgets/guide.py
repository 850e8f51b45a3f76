"""A lesson's text: prose, experiments, questions and tour. assets/js/pages/guide.js runs it."""

import inspect
from importlib import import_module

from dash import html
from dash.development.base_component import Component
from markdown_it.tree import SyntaxTreeNode

from dashboard.lessons.blocks import Code, Exhibit, Guess, Question, Step, Trial, Try
from dashboard.lessons.course import Lesson, Part
from dashboard.widgets.exhibits import EXHIBITS, trial_table
from dashboard.widgets.parts import Children, aria, box, button, data, readout
from dashboard.widgets.prose import phrase, prose


def _experiment(block: Try, number: int) -> Component:
    press = button(block.name, "try", icon="play-circle", **data(number=number))
    return box(
        "try", press, html.Div(html.P(phrase(block.shows), hidden=True), **aria(live="polite"))
    )


def _question(block: Question, number: int) -> Component:
    answers = []
    for choice, answer in enumerate(block.answers, 1):
        verdict = html.Strong("Right. " if answer.right else "Not quite. ")
        press = html.Button(
            phrase(answer.say), **data(action="answer", question=number, choice=choice)
        )
        why = html.P([verdict, *phrase(answer.why)], hidden=True)
        answers.append(box("answer right" if answer.right else "answer", press, why))
    style = "guess" if isinstance(block, Guess) else "question"
    legend = html.Legend(phrase(block.ask))
    return html.Fieldset([legend, *answers], className=f"quiz {style}", **aria(live="polite"))


def _code(block: Code) -> Component:
    module, name = block.function.split(".")
    source = inspect.getsource(getattr(import_module(f"engine.{module}"), name))
    title = html.Summary(f"The real code: {name} in engine/{module}.py")
    return html.Details([title, html.Pre(html.Code(source), tabIndex=0)], className="fold code")


def _part(lesson: Lesson, part: Part) -> list[Children]:
    match part:
        case SyntaxTreeNode():
            return prose(part)
        case Try():
            return [_experiment(part, lesson.every(Try).index(part))]
        case Question():
            return [_question(part, lesson.every(Question).index(part))]
        case Step():
            act = [html.P(part.act, className="eyebrow")] if part.act else []
            return [*act, html.H2(part.title)]
        case Trial():
            return [trial_table(part)]
        case Code():
            return [_code(part)]
        case Exhibit():
            return [EXHIBITS[part.name]()]
    return []


def _tour(steps: list[list[Children]]) -> Component:
    back = button("Back", "back", icon="arrow-left")
    bar = box("tour-bar", back, readout("step"), button("Next", "next", "primary", "arrow-right"))
    bodies = [box("step", *step, hidden=True) for step in steps]
    return html.Section([bar, box("", *bodies, **aria(live="polite"))], className="tour")


def guide(lesson: Lesson) -> list[Children]:
    """A tour's steps run from its first step to the next heading."""
    before: list[Children] = []
    steps: list[list[Children]] = []
    after: list[Children] = []
    current = before
    for part in lesson.parts:
        if isinstance(part, Step):
            steps.append(current := [])
        elif steps and isinstance(part, SyntaxTreeNode) and part.type == "heading":
            current = after
        current += _part(lesson, part)
    return [*before, *([_tour(steps)] if steps else []), *after]
