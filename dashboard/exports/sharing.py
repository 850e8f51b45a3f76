"""An assignment as the Share dialog holds it, and its link, QR code and iframe."""

import html
import re
import secrets
from typing import Annotated, Literal, Self

import segno
from pydantic import Field

from dashboard.formats import shorten
from dashboard.messages import Message
from dashboard.settings import training as s
from dashboard.settings.assignment import (
    ASSIGNMENT,
    GOAL,
    HIDE,
    LOCK,
    PARTS,
    RANK,
    TASK,
    TITLE,
    assignment_link,
    can_draw_secret_points,
)
from dashboard.settings.goals import MAX_CONDITIONS, MEASURES, GoalPart
from dashboard.settings.kinds import UnusableError, number_text
from dashboard.settings.setting import Values
from dashboard.settings.typed import GROUPED

LONGEST_QR = 1000  # characters; a finer code cannot be read across a room
LONGEST_PRINTED_QR = 2953  # all that a QR code can hold
USUAL_ACCURACY = "95%"  # shown in an accuracy's box while it is empty, and then used
NO_MEASURE = "none"
USUAL_VALIDATION = "0.2"  # with the test points hidden, students need some other guide
LOCAL = re.compile(r"\w+://(localhost|127\.|\[::1)")
ONLY_HERE = (
    "This address works only on this computer. For a class, open Foldlab by its network address."
)
NO_IFRAME = (
    "This address begins with http, so a course site that uses https will block the iframe. "
    "Post the link there instead, or serve Foldlab over https."
)
SANDBOX = "scripts same-origin downloads modals popups popups-to-escape-sandbox"

Text = Annotated[str, Field(max_length=2000)]
Restriction = Literal["show", "lock", "hide"]


class GoalRow(Message):
    measure: Text = NO_MEASURE
    sign: Text = ">="
    bound: Text = ""

    @classmethod
    def of(cls, condition: GoalPart) -> Self:
        measure, sign, bound = condition
        text = (
            f"{number_text(round(100 * bound, 9))}%"
            if "accuracy" in measure
            else number_text(bound)
        )
        return cls(measure=measure, sign=sign, bound=text)

    def condition(self, number: int) -> str:
        """As a link writes it. Raises UnusableError, with a sentence to show."""
        typed = self.bound.strip() or (USUAL_ACCURACY if "accuracy" in self.measure else "")
        is_grouped = self.measure in {"epoch", "parameters"} and GROUPED.fullmatch(typed)
        try:
            return GOAL.kind.normalise(
                self.measure + self.sign + typed.replace(",", "" if is_grouped else ".")
            )
        except UnusableError:
            fault = f"“{shorten(typed)}” cannot be used" if typed else "type a number"
            name = MEASURES.get(self.measure, "its measure")
            raise UnusableError(f"Goal {number}: {fault} for {name}.") from None


class Draft(Message):
    """All that a teacher has entered. It is kept for as long as the page's own assignment stays."""

    page_assignment: list[Text] = Field(max_length=len(ASSIGNMENT))
    title: Text
    task: Text
    rank: Text
    goal: list[GoalRow] = Field(max_length=MAX_CONDITIONS)
    parts: dict[Text, Restriction] = Field(max_length=len(PARTS))
    hides_test: bool
    test_key: str = Field(pattern="^[0-9a-f]{32}$")  # for the teacher's link alone

    @classmethod
    def of(cls, values: Values) -> Self:
        rows = [GoalRow.of(condition) for condition in values[GOAL]]
        parts: dict[str, Restriction] = dict.fromkeys(values[LOCK], "lock")
        parts.update(dict.fromkeys(values[HIDE], "hide"))
        return cls(
            page_assignment=page_assignment(values),
            title=values[TITLE],
            task=values[TASK],
            rank=values[RANK],
            goal=rows + [GoalRow(), GoalRow(sign="<=")][len(rows) :],
            parts=parts,
            hides_test=values[s.HIDE_TEST],
            test_key=values.texts[s.TEST_KEY.key] or secrets.token_hex(16),
        )

    def keeps_secret(self, values: Values) -> bool:
        return self.hides_test and can_draw_secret_points(values)

    def _experiment(self, values: Values, keep_training: bool, for_teacher: bool) -> Values:
        values = values.with_changes(test_key="")
        if not self.keeps_secret(values):
            return values.with_changes(hide_test="0") if can_draw_secret_points(values) else values
        if not values[s.TEST_POINTS]:
            raise UnusableError("There are no test points to hide. Add some first.")
        if not (values[s.VALIDATION] or keep_training):  # it would change the training so far
            values = values.with_changes(validation=USUAL_VALIDATION)
        return values.with_changes(hide_test="1", test_key=self.test_key * for_teacher)

    def link(
        self, values: Values, keep_training: bool, embed: bool = False, for_teacher: bool = False
    ) -> str:
        """Raises UnusableError, with a sentence to show."""
        goal = [row.condition(n) for n, row in enumerate(self.goal, 1) if row.measure != NO_MEASURE]
        lock, hide = (
            ",".join(part for part, now in self.parts.items() if now == wanted)
            for wanted in ("lock", "hide")
        )
        if self.keeps_secret(values) and s.HIDE_TEST.key not in hide:
            lock += f",{s.HIDE_TEST.key}"
        return assignment_link(
            self._experiment(values, keep_training, for_teacher),
            keep_training=keep_training,
            title=self.title,
            task=self.task,
            goal=",".join(goal),
            rank=self.rank,
            lock=lock,
            hide=hide,
            embed=str(int(embed)),
        )


def page_assignment(values: Values) -> list[str]:
    return [values.texts[setting.key] for setting in ASSIGNMENT]


def guide_words(opened: Values) -> str:
    """What students have to go by, in a link whose test points are hidden."""
    if not opened[s.VALIDATION]:
        return f"Students have no validation points to go by. Raise {s.VALIDATION.label} for some."
    return f"Students go by validation points: {opened[s.VALIDATION]:.0%} of the training points."


def address_warnings(link: str) -> list[str]:
    if LOCAL.match(link):
        return [ONLY_HERE]
    return [NO_IFRAME] if link.startswith("http:") else []


def warnings_for(values: Values, link: str) -> str:
    found = address_warnings(link)
    if values[s.DATA] == "own" and values[s.FILE]:
        found.append("Send the data file with the link.")
    return " ".join(found)


def qr_code(link: str, longest: int = LONGEST_QR) -> str:
    """An image's address. Raises UnusableError, with a sentence to show."""
    if len(link) > longest or not link.isascii():
        raise UnusableError(
            f"This link has {len(link):,} characters, too many for a QR code that a phone can read "
            f"across a room. The limit is {longest:,}. Post the link instead."
        )
    address: str = segno.make_qr(link, error="l").svg_data_uri(light="#fff", omitsize=True)
    return address


def iframe_code(link: str, title: str) -> str:
    """It names what it needs, for a course site that would add a stricter sandbox of its own."""
    allowed = " ".join(f"allow-{name}" for name in SANDBOX.split())
    return (
        f'<iframe src="{html.escape(link)}" title="{html.escape(title.strip() or "Foldlab")}" '
        f'width="100%" height="720" allow="clipboard-write" sandbox="{allowed}"></iframe>'
    )
