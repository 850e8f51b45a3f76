"""A lesson's text: its prose, experiments, questions and tour."""

import inspect
from collections.abc import Mapping
from importlib import import_module
from itertools import groupby

import dash_bootstrap_components as dbc
from dash import ALL, Input, Output, State, html
from dash.development.base_component import Component
from markdown_it.tree import SyntaxTreeNode

from dashboard.components.controls import Controls
from dashboard.components.custom import Children, in_browser
from dashboard.components.exhibits import EXHIBITS, trial_table
from dashboard.components.form_ids import ANY_FORM
from dashboard.components.markup import aria, box, button, folds
from dashboard.components.prose import phrase, prose
from dashboard.components.tour import tour
from dashboard.lessons.blocks import Code, Exhibit, Handover, Question, Step, Trial, Try
from dashboard.lessons.course import Lesson, Part

Exhibits = Mapping[str, Component]


def _experiment(controls: Controls, block: Try, number: int) -> Component:
    ids = controls.ids
    outcome = html.P(
        phrase(block.shows), id=ids.part("outcome", number=number), className="outcome"
    )
    press = button(block.name, "play-circle", id=ids.action(f"try:{number}"))
    return box("try", press, html.Div(outcome, **aria(live="polite")))


def _question(controls: Controls, block: Question, number: int) -> Component:
    """Each answer's label holds its feedback, which the stylesheet shows once it is chosen."""
    options = []
    for choice, answer in enumerate(block.answers, 1):
        verdict = html.Strong("Right. " if answer.right else "Not quite. ")
        parts = (
            html.Span(phrase(answer.say), className="say"),
            html.Span([verdict, phrase(answer.why)], className="why"),
        )
        label = html.Span(parts, className="answer right" if answer.right else "answer")
        options.append({"label": label, "value": choice})
    answers = dbc.RadioItems(
        options, **controls.bound("answer", str(number)), inputClassName="btn-check"
    )
    return html.Fieldset(
        [html.Legend(phrase(block.ask)), answers], className="quiz", **aria(live="polite")
    )


def _code(block: Code) -> Component:
    module, _, name = block.function.rpartition(".")
    source = inspect.getsource(getattr(import_module(f"engine.{module}"), name))
    title = f"The real code: {name} in engine/{module.replace('.', '/')}.py"
    return folds((title, [html.Pre(html.Code(source), tabIndex=0, className="code")]))


def _block(controls: Controls, lesson: Lesson, part: Part, exhibits: Exhibits) -> Children:
    match part:
        case Try():
            return _experiment(controls, part, lesson.every(Try).index(part))
        case Question():
            return _question(controls, part, lesson.every(Question).index(part))
        case Step():
            return box(
                "", html.P(part.act, className="eyebrow") if part.act else None, html.H2(part.title)
            )
        case Handover():
            action = controls.ids.action(f"open:/{part.to}")
            return html.P(button(part.name, "box-arrow-up-right", id=action))
        case Trial():
            return trial_table(part)
        case Code():
            return _code(part)
        case Exhibit():
            return exhibits[part.name] if part.name in exhibits else EXHIBITS[part.name]()
    return None


def _section(
    controls: Controls, lesson: Lesson, parts: list[Part], exhibits: Exhibits
) -> list[Children]:
    made = []
    for is_prose, group in groupby(parts, lambda part: isinstance(part, SyntaxTreeNode)):
        if is_prose:
            made.append(prose([node for node in group if isinstance(node, SyntaxTreeNode)]))
        else:
            made += [_block(controls, lesson, part, exhibits) for part in group]
    return [child for child in made if child is not None]


def guide(controls: Controls, lesson: Lesson, exhibits: Exhibits) -> list[Children]:
    """A tour's steps run from its first step to the next heading."""
    before: list[Part] = []
    steps: list[list[Part]] = []
    after: list[Part] = []
    current = before
    for part in lesson.parts:
        if isinstance(part, Step):
            steps.append(current := [])
        elif steps and isinstance(part, SyntaxTreeNode) and part.type == "heading":
            current = after
        current.append(part)
    first, *bodies, last = (
        _section(controls, lesson, it, exhibits) for it in (before, *steps, after)
    )
    middle = [tour(controls, lesson.every(Step), bodies)] if steps else []
    return [*first, *middle, *last]


in_browser(
    "showOutcomes",
    Output(ANY_FORM.part("outcome", number=ALL), "className"),
    Input(ANY_FORM.state, "data"),
    Input(ANY_FORM.part("reached"), "data"),
    State(ANY_FORM.part("outcome", number=ALL), "className"),
)
