"""Marking's questions, each with a menu that answers it.

typed.js keeps each choice in ANSWERS under "SCOPE KEY NUMBER". The scope names the list or the
gradebook, so that no answer passes to another. A question that takes several answers has a
numbered menu for each.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import dash_bootstrap_components as dbc
from dash import html
from dash.development.base_component import Component

from dashboard.formats import shorten
from dashboard.marking.grades.matching import NOBODY
from dashboard.marking.questions import Question
from dashboard.ui.components import Children
from dashboard.ui.markup import box, field, icon, menu_options, with_hidden_label

ANSWERS, MENU = "mark-answers", "answer-to"
UNCHOSEN = "unchosen"  # a dbc.Select shows nothing for the value ""
MAX_MEMBERS = 12


def answers_in(chosen: Mapping[str, str], scope: str) -> dict[str, str]:
    answers = defaultdict(list)
    for name, choice in chosen.items():
        if name.startswith(f"{scope} "):
            answers[name.split(" ")[1]].append(choice)
    return {key: ",".join(choices) for key, choices in answers.items()}


def _question(question: Question, chosen: Mapping[str, str], scope: str) -> Component:
    names = [f"{scope} {question.key} {number}" for number in range(MAX_MEMBERS)]
    labels = {choice: shorten(words, 80) for choice, words in question.choices.items()}

    def menu(name: str, prompt: str) -> Component:
        options = menu_options({UNCHOSEN: prompt} | labels)
        made: Component = dbc.Select(options, chosen.get(name, UNCHOSEN), id={MENU: name})
        return made

    menus = [field(question.words, menu(names[0], "Choose…"))]
    if question.is_multiple and question.answer not in {"", NOBODY}:
        used = [at for at, name in enumerate(names) if name in chosen]
        menus += [
            with_hidden_label(
                "Another member of the team",
                menu(name, "Add a team member…"),
                className="form-field",
            )
            for name in names[1 : max(used) + 2]
        ]
    state, symbol = ("is-answered", "check-lg") if question.answer else ("", "question-circle")
    return html.Li([icon(symbol), box("marking-answers", *menus)], className=state)


def question_list(questions: Sequence[Question], chosen: Mapping[str, str], scope: str) -> Children:
    items = [_question(question, chosen, scope) for question in questions]
    return html.Ul(items, className="marking-questions") if items else None
