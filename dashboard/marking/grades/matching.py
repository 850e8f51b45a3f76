"""Which rows of a gradebook are each grade's.

A row is taken where two things agree, such as an id and a name. With no id to compare, a whole
name that fits one row will do. For anything else the teacher is asked, and given the candidates.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from dashboard.caching import digest
from dashboard.marking.grades.gradebook import Gradebook, Student
from dashboard.marking.grades.points import Grade, some_names
from dashboard.marking.questions import Questions
from dashboard.marking.submissions import identity
from dashboard.marking.submissions.identity import SITE_IDS, letters, name_key, names_agree

MAX_OPEN, MAX_CHOICES = 30, 300  # questions asked at once, and rows offered in each
NOBODY = "nobody"
LIKELY = "These have one likely row each, but only one thing agrees: {}. Are they all right?"


class Match(NamedTuple):
    grade: Grade
    students: list[int]  # in the gradebook's list; while there is a doubt, the candidates
    basis: str = ""  # "id", "name", "group" or "teacher"
    doubt: str = ""


class _Index:
    def __init__(self, book: Gradebook, grades: Sequence[Grade]) -> None:
        self.book = book
        self.rows: dict[tuple[str, str], set[int]] = defaultdict(set)
        for at, student in enumerate(book.students):
            keys = [("name", name_key(student.name)), *student.ids.items()]
            keys += [("any id", id) for kind, id in student.ids.items() if kind != identity.MOODLE]
            keys += [("group", letters(group)) for group in student.groups]
            for key in filter(all, keys):
                self.rows[key].add(at)
        # An id says something only if the gradebook has ids of its kind.
        self.kinds = {kind for student in book.students for kind in student.ids}
        self.kinds |= {kind for grade in grades for kind in grade.ids if self.with_id(grade, kind)}

    def with_id(self, grade: Grade, kind: str) -> set[int]:
        return self.rows[kind if kind in SITE_IDS else "any id", grade.ids[kind]]

    def _names(self, rows: set[int]) -> str:
        return some_names([self.book.students[at].name for at in sorted(rows)]) or "no row"

    def match(self, grade: Grade) -> Match:
        named = self.rows["name", name_key(grade.name)]
        named = named & self.rows["group", letters(grade.group)] or named
        # In a group assignment, Moodle's folders have the group's name and the group's id.
        members = self.rows["group", letters(grade.name)] if self.book.worksheet else set()
        if members and not named:
            return Match(grade, sorted(members), "group")
        by_id = {kind: self.with_id(grade, kind) for kind in grade.ids if kind in self.kinds}
        pointing = [rows for rows in [*by_id.values(), named] if rows]
        agreed = [
            at
            for at in (set.intersection(*pointing) if any(by_id.values()) else ())
            if len(pointing) > 1 or names_agree(grade.name, self.book.students[at].name)
        ]
        if len(agreed) == 1:
            return Match(grade, agreed, "id")
        if not by_id and len(named) == 1:
            return Match(grade, [*named], "name")
        facts = [(f"the {kind} {grade.ids[kind]}", rows) for kind, rows in by_id.items()]
        doubt = ", and ".join(
            f"{fact} fits {self._names(rows)}" for fact, rows in [*facts, ("the name", named)]
        )
        return Match(grade, sorted(set().union(*pointing)), doubt=doubt)


def _choice(student: Student) -> str:
    """What stands for a row in an answer: the site's own id, or else its number in the file."""
    return next(
        (student.ids[kind] for kind in SITE_IDS if kind in student.ids), str(student.row + 1)
    )


def _label(student: Student) -> str:
    ids = [*dict.fromkeys(student.ids.values())][:3] or [f"row {student.row + 1}"]
    return f"{student.name} ({', '.join(ids)})"


def matches(grades: Sequence[Grade], book: Gradebook, questions: Questions) -> list[Match]:
    """`grades` are those that count, so each is another student's or another group's."""
    students, index = book.students, _Index(book, grades)
    places = {_choice(student): at for at, student in enumerate(students)}
    proposed = {f"who-{grade.key[:6]}": index.match(grade) for grade in grades}
    answers = {key: questions.answers.get(key, "").split(",") for key in proposed}
    confirmed = {
        key: [places[choice] for choice in dict.fromkeys(choices) if choice != NOBODY]
        for key, choices in answers.items()
        if all(choice in places or choice == NOBODY for choice in choices)
    }
    claims = Counter(
        at
        for key, match in proposed.items()
        for at in confirmed.get(key, [] if match.doubt and match.students[1:] else match.students)
    )
    likely = {
        key: f"“{match.grade.name}” is {students[match.students[0]].name}"
        for key, match in proposed.items()
        if match.doubt and key not in confirmed and [claims[at] for at in match.students] == [1]
    }
    words = LIKELY.format(some_names([*likely.values()], MAX_CHOICES))
    key = f"likely-{digest(words).hex()[:6]}"
    are_right = len(likely) > 1 and questions.ask(key, words, {"yes": "Yes", "no": "No"}) == "yes"
    free = [at for at in range(len(students)) if not claims[at]]
    found: list[Match] = []
    for key, match in proposed.items():
        rows = confirmed.get(key, match.students)
        doubt = "another submission fits the same row" if any(claims[at] > 1 for at in rows) else ""
        is_confirmed = key in confirmed or (key in likely and are_right)
        doubt = doubt if is_confirmed else match.doubt or doubt
        if key in confirmed or (doubt and sum(bool(other.doubt) for other in found) < MAX_OPEN):
            own = {*identity.name_words(match.grade.name)}
            near = sorted(
                free, key=lambda at: -len(own & {*identity.name_words(students[at].name)})
            )
            offered = [students[at] for at in [*rows, *match.students, *near][:MAX_CHOICES]]
            choices = {_choice(student): _label(student) for student in offered}
            why = doubt or match.doubt or "another submission fitted the same row"
            words = f"Who gets the points of “{match.grade.name}”? {why[0].upper()}{why[1:]}."
            questions.ask(key, words, choices | {NOBODY: "Nobody here"}, is_multiple=True)
        found.append(Match(match.grade, rows, "teacher" if is_confirmed else match.basis, doubt))
    return found
