"""Formulas, terms, typed answers and challenges."""

import pytest

from dashboard.catalog import course
from dashboard.course.judging import judge_number
from dashboard.lesson_format.blocks import Mistake
from dashboard.lesson_format.glossary import glossary
from dashboard.lesson_format.rendering import Renderer

html_of = Renderer({"w": "weight"}, str).phrase


def test_a_symbol_has_its_colour_and_money_is_no_formula():
    assert '<msub class="ink-weight">' in html_of("$w_1 x$")
    assert 'class="ink-loss"' in html_of(r"$\textcolor{loss}{L}$")
    assert html_of("from $5 to $10") == "from $5 to $10"


@pytest.mark.parametrize(
    "latex",
    [
        r"\text{<script>}",
        r"\href{javascript:x}{a}",
        r"\style{position:fixed}{a}",
        r"\color{url(x)}a",
    ],
)
def test_a_formula_cannot_run_link_or_restyle(latex):
    assert not any(it in html_of(f"${latex}$") for it in ("<script", "href", "style=", "url("))


@pytest.mark.parametrize("latex", [r"\nonsense", r"\def\a{\a\a}\a", r"\left(", "{" * 590])
def test_a_formula_that_cannot_be_set_is_named(latex):
    with pytest.raises(ValueError, match="formula"):
        html_of(f"${latex}$")


def test_a_term_carries_its_definition_in_any_of_its_forms():
    for text in ("[Gradients](glossary)", "[slope](glossary#gradient)"):
        assert glossary()["gradient"].means in html_of(text)
    with pytest.raises(ValueError, match="no term"):
        html_of("[nonsense](glossary)")


def test_each_term_is_explained_by_a_lesson():
    defined = [name for lesson in course().values() for name in lesson.front.defines]
    assert sorted(defined) == sorted(term.name for term in glossary().values())


@pytest.mark.parametrize("typed", ["-0.75", "−0,75", " -.75 cm", "-3/4", "-7.5e-1", "-0.754"])
def test_a_number_is_read_as_people_type_it(typed):
    assert judge_number(typed, -0.75, 0.005, unit="cm").is_right


@pytest.mark.parametrize("typed", ["", "three", "1/0", "nan", "1e999", "1,000", "1 2"])
def test_what_is_no_number_is_neither_right_nor_wrong(typed):
    assert judge_number(typed, 1000, 0).is_right is None


def test_a_wrong_number_gets_the_cause_that_fits():
    mistakes = [Mistake(answer=2, why="Halve it.")]
    assert judge_number("2", 1, 0, mistakes) == (False, "Halve it.")
    assert judge_number("3", 1, 0, mistakes) == (False, "")


def test_a_line_cannot_break_inside_a_pair_or_before_a_formulas_full_stop():
    html = Renderer.of({}).phrase("At (1, −1), it is $x$. So $y$")
    assert "(1,\N{NO-BREAK SPACE}−1), it" in html
    assert "</math>.</span> So " in html
    assert html.count('<span class="text-nowrap">') == html.count("</span>") == 2
