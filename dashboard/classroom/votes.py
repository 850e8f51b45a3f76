"""A question put to the whole class. They vote, may discuss it and vote again, and see the bars.

A vote is saved like any answer: under the lesson `vote-ID`, with its round as the question.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from dashboard.classroom.answers import given_by, load_answers
from dashboard.classroom.pace import is_recent
from dashboard.classroom.schema import Shown, Vote
from dashboard.course.judging import judge_number
from dashboard.errors import RefusedError
from dashboard.formats import figure, shorten
from dashboard.lesson_format.answer_key import is_keyed
from dashboard.lesson_format.blocks import BLOCKS, Answer, Asked, Number, Question, Written
from dashboard.marking.lesson_ranking import as_one_answer

MAX_VOTES = 1000
MAX_ASK, MAX_CHOICES = 500, 9  # characters in a question or a choice, and choices
MOST_BARS = 8  # for typed answers. The rest share one more.
PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


class Bar(NamedTuple):
    label: str  # Markdown
    counts: list[int]  # in each round
    is_right: bool | None = None  # None until the answer is shown, or if there is none
    why: str = ""  # Markdown: the working, or the likely cause of a wrong answer


class Ballot(NamedTuple):
    """A vote as it may be shown. It holds nothing that the teacher has not revealed."""

    id: int
    kind: str
    ask: str  # Markdown, as are the choices
    choices: list[str]
    unit: str
    symbols: dict[str, str]
    round: int
    shown: Shown
    has_answer: bool
    voters: list[int]  # in each round
    bars: list[Bar]

    @property
    def lesson(self) -> str:
        return f"vote-{self.id}"


def as_markdown(text: str) -> str:
    r"""
    >>> print(as_markdown("2 * [x]"))
    2 \* \[x\]
    """
    return PUNCTUATION.sub(r"\\\g<0>", " ".join(text.split()))


def typed_question(ask: str, choices: str, right: int) -> Asked:
    """With no choices, students type their answers. `right` is a choice's number from 1, or 0."""
    lines = [line for line in choices.splitlines() if line.strip()]
    if not ask.strip():
        raise RefusedError("Type the question.")
    if max(map(len, [ask, *lines])) > MAX_ASK:
        raise RefusedError(f"A question or a choice can have {MAX_ASK} characters at most.")
    if len(lines) == 1 or len(lines) > MAX_CHOICES:
        raise RefusedError(f"Give from 2 to {MAX_CHOICES} choices, one on each line, or none.")
    if right > len(lines):
        raise RefusedError(f"There is no choice {right} to be the right one.")
    if not lines:
        return Written(ask=as_markdown(ask))
    answers = [Answer(say=as_markdown(line), right=n == right) for n, line in enumerate(lines, 1)]
    return Question(ask=as_markdown(ask), answers=answers)


def open_vote(session: Session, class_id: int) -> Vote | None:
    vote = session.scalar(select(Vote).filter_by(class_id=class_id, is_closed=False))
    return vote if vote and is_recent(vote.created) else None


def _choice_bars(block: Question, rounds: Sequence[Counter[str]]) -> list[Bar]:
    return [
        Bar(
            answer.say,
            [counts[str(number)] for counts in rounds],
            answer.right if is_keyed(block) else None,
            answer.why,
        )
        for number, answer in enumerate(block.answers, 1)
    ]


def _typed_bar(block: Asked, text: str, counts: list[int]) -> Bar:
    label = as_markdown(shorten(text, 200))
    if not isinstance(block, Number) or block.answer is None:
        return Bar(label, counts)
    is_right, cause = judge_number(text, block.answer, block.within, block.mistakes, block.unit)
    why = block.why if is_right else "" if is_right is None else cause
    return Bar(label, counts, bool(is_right), why)


def _typed_bars(block: Asked, rounds: Sequence[Counter[str]], with_answer: bool) -> list[Bar]:
    common = [text for text, _ in sum(rounds, Counter[str]()).most_common(MOST_BARS)]
    bars = [_typed_bar(block, text, [counts[text] for counts in rounds]) for text in common]
    if with_answer and isinstance(block, Number) and block.answer is not None:
        text = figure(block.answer, 6)
        if not any(bar.is_right for bar in bars):
            bars.append(_typed_bar(block, text, [counts[text] for counts in rounds]))
            common.append(text)
    others = [counts.total() - sum(counts[text] for text in common) for counts in rounds]
    bars += [Bar("Other answers", others)] if any(others) else []
    if with_answer and isinstance(block, Written) and block.key:
        bars.append(Bar(block.key, [], is_right=True))
    return bars


def _tally(session: Session, vote: Vote, block: Asked) -> list[Counter[str]]:
    rounds = [Counter[str]() for _ in range(vote.round)]
    spellings: dict[str, str] = {}  # the first that was seen of each, whatever its capitals
    for by_round in load_answers(session, vote.class_id, f"vote-{vote.id}").values():
        for number, counts in enumerate(rounds, 1):
            if given := given_by(block, by_round.get(number, ())):
                text = as_one_answer(block, " ".join(given.last.split()))
                counts[spellings.setdefault(text.casefold(), text)] += 1
    return rounds


def block_of(vote: Vote) -> Asked:
    block = BLOCKS[vote.kind].model_validate(vote.block)
    assert isinstance(block, Asked)
    return block


def ballot_of(
    session: Session, vote: Vote, shown: Shown | None = None, counts_voters: bool = True
) -> Ballot:
    """`shown` is for the teacher's own eyes. By default it is what the class has been shown."""
    block, shown = block_of(vote), shown or vote.shown
    rounds = _tally(session, vote, block) if counts_voters or shown != "nothing" else []
    bars = []
    if shown != "nothing" and isinstance(block, Question):
        bars = _choice_bars(block, rounds)
    elif shown != "nothing":
        bars = _typed_bars(block, rounds, with_answer=shown == "answer")
    return Ballot(
        vote.id,
        vote.kind,
        block.ask,
        [answer.say for answer in block.answers] if isinstance(block, Question) else [],
        block.unit if isinstance(block, Number) else "",
        vote.symbols,
        vote.round,
        shown,
        is_keyed(block) or bool(isinstance(block, Written) and block.key),
        [counts.total() for counts in rounds],
        bars if shown == "answer" else [Bar(bar.label, bar.counts) for bar in bars],
    )
