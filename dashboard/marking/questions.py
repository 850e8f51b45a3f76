"""What marking cannot tell from the files, and so asks the teacher.

>>> questions = Questions({"order": "higher"})
>>> questions.ask("order", "Which row counts?", {"lower": "The lower", "higher": "The higher"})
'higher'
>>> questions.ask("dates", "How are dates written?", {"day-first": "Day first"})
''
"""

from collections.abc import Mapping
from typing import NamedTuple


class Question(NamedTuple):
    key: str  # as in `--answer KEY=CHOICE`
    words: str
    choices: dict[str, str]  # the words for each choice, the likeliest first
    answer: str  # empty while the question is open
    is_multiple: bool = False  # whether its answer may be several choices, with commas between


class Questions:
    """Hands out the teacher's answers, and keeps each question that was asked."""

    def __init__(self, answers: Mapping[str, str] | None = None) -> None:
        self.answers = answers or {}
        self.asked: dict[str, Question] = {}

    def ask(self, key: str, words: str, choices: dict[str, str], is_multiple: bool = False) -> str:
        given = self.answers.get(key, "")
        parts = given.split(",") if is_multiple else [given]
        answer = given if all(part in choices for part in parts) else ""
        self.asked[key] = Question(key, words, choices, answer, is_multiple)
        return answer
