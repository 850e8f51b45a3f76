"""No shape of text makes a worksheet costly, or makes its reader fail."""

import random

import pytest

from dashboard.course.goals import typed_goal
from dashboard.course.worksheets import sheet_links, worksheet_form
from dashboard.errors import RefusedError
from dashboard.lesson_format.source import SourceError
from dashboard.settings.worksheets import sheet_link
from tests.support.worksheets import SHEET_TEXT, page_of

PIECES = [
    *"*_`[]()<>$\\|-#!{}&:\"'",
    *(
        "\n",
        "\n\n",
        "a",
        " ",
        "**",
        "$$",
        "- ",
        "> ",
        "1. ",
        "    ",
        "|a",
        "|-",
        "](x)",
        "&a ",
        "*a ",
    ),
    *(
        "```\n",
        "```recap\nlines: ",
        "```question\nask: ",
        "```step\ntitle: ",
        r"\frac{",
        "^",
        "---\n",
    ),
]


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("|a" * 250 + "|\n" + "|-" * 250 + "|\n" + "a\n" * 250, "table cells"),
        ("- a\n" * 2000, "items in lists"),
        ("- a\n" * 9000, "2,500 lines"),
        ("```recap\nlines:\n" + "- a\n" * 2000 + "```", "250 names and values"),
        ("*" * 500 + "a" + "*" * 500, "inside each other"),
        ("[" * 6000, "5,000 of the signs"),
        ("$a$ " * 401, "400 formulas"),
        ("$$\n\n" * 700, "300 formulas between"),
    ],
    ids=lambda text: text[:12],
)
def test_a_text_that_would_be_costly_is_refused_by_its_limit(text, limit):
    with pytest.raises(SourceError, match=rf"^Line \d+: .*{limit}"):
        worksheet_form(text)


@pytest.mark.parametrize("seed", range(40))
def test_any_repeated_pattern_is_refused_or_makes_a_page_of_bounded_size(seed):
    luck = random.Random(seed)
    runs = ("".join(luck.choices(PIECES, k=luck.randint(1, 4))) for _ in range(3))
    text = "".join(run * luck.choice((1, 30, 400)) for run in runs)
    page = page_of(sheet_link(text))
    assert "has a mistake. Line" in page or "not one of Foldlab's" in page
    assert len(page) < 1_000_000


@pytest.mark.parametrize("typed", [">90%", "90 percent", "≥ 0.9", "at least 90", "0,9"])
def test_a_goal_is_read_as_a_teacher_types_it(typed):
    assert typed_goal("test_accuracy", "at least", typed, 0.5) == "0.9.."


@pytest.mark.parametrize(("typed", "why"), [("<90%", "Change one"), ("high", "such as 90%")])
def test_a_typed_goal_that_is_unclear_is_refused(typed, why):
    with pytest.raises(RefusedError, match=why):
        typed_goal("test_accuracy", "at least", typed, 0.5)


@pytest.mark.parametrize("goal", ['">90%"', "90 percent", "90..", "0.9..0.5"])
def test_a_goal_that_can_never_be_met_is_not_set_but_an_old_link_to_it_opens(goal):
    text = SHEET_TEXT.replace("0.9..", goal)
    with pytest.raises(SourceError, match="can never be met"):
        sheet_links(text)
    assert "not one of Foldlab's" in page_of(sheet_link(text))


def test_a_star_between_numbers_is_a_times_sign():
    assert "2*3*4 and <em>this" in page_of(sheet_link("2*3*4 and *this*"))
