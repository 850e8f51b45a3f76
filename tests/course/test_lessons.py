import re

import numpy as np
import pytest

from dashboard.catalog import course, forms, lesson_file
from dashboard.course.challenges import progress
from dashboard.course.facts import holds
from dashboard.course.stored import stored
from dashboard.lesson_format.blocks import Challenge, Number, Step, Trained, Trial, Try
from dashboard.settings import links
from dashboard.trials.settings import TRIALS
from scripts.store_lessons import arithmetic, network_result, trial_result
from tests.support.facts import facts, values_of

LESSONS = [lesson for lesson in course().values() if lesson.parts]


def every(*kinds):
    return [
        pytest.param(lesson, block, id=f"{lesson.path} {kind.__name__} {lesson.number_of(block)}")
        for lesson in LESSONS
        for kind in kinds
        for block in lesson.every(kind)
        if kind is not Step or block.expect
    ]


@pytest.mark.parametrize(("lesson", "block"), every(Try, Step))
def test_what_the_text_says_is_so(lesson, block):
    assert block.expect
    assert values_of(lesson, block).notices == ()
    found = facts(lesson, block)
    assert set(block.expect) <= set(found), f"This lesson can expect: {', '.join(found)}"
    assert {k: found[k] for k, text in block.expect.items() if not holds(found[k], text)} == {}


@pytest.mark.parametrize(("lesson", "block"), every(Challenge))
def test_a_challenge_starts_unmet_and_its_solution_meets_it_within_the_rules(lesson, block):
    form, start = forms()[lesson.path], values_of(lesson, block)
    assert start.notices == ()
    assert progress(block, start)[::2] == (True, "")
    solved = links.read_pairs(form, dict(links.pairs_of(f"?{block.set}&{block.solution}")).items())
    assert solved.notices == ()
    found = progress(block, solved)
    assert found.evidence, found.words
    assert progress(block, links.read(form, found.evidence)).evidence == found.evidence
    assert block.hint
    assert block.done


@pytest.mark.parametrize(("lesson", "block"), every(Number))
def test_a_typed_question_tells_its_mistakes_from_its_answer(lesson, block):
    assert block.why
    assert all(abs(it.answer - block.answer) > 2 * block.within for it in block.mistakes)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.path)
def test_a_lessons_front_matter_names_real_settings(lesson):
    front, form = lesson.front, forms()[lesson.path]
    assert set(front.controls) <= {setting.key for setting in form}
    assert set(front.unlock) <= {*front.controls, *front.readouts, "play", "diagram"}
    assert links.read(form, "?" + front.defaults).notices == ()


def test_every_link_in_the_prose_opens_without_a_notice():
    text = "".join(lesson_file(path).read_text(encoding="utf-8") for path in course())
    found = re.findall(r"\]\((\S+?)\)", text)
    assert found
    for link in (it for it in found if not it.startswith("glossary")):
        assert links.read(forms()[links.path_of(link)], link).notices == (), link


@pytest.mark.parametrize(("lesson", "block"), every(Trial))
def test_stored_tables_are_current(lesson, block):
    """If not, run `make lessons`.

    They must be exact. A machine that rounds differently is excused only the runs that are known
    to magnify rounding.
    """
    kept, fresh = stored()["trials"][block.name], trial_result(block)
    assert links.read(TRIALS, "?" + block.set).notices == ()
    assert (kept["set"], kept["judge"]) == (fresh["set"], fresh["judge"])
    assert kept["early_loss"] == pytest.approx(fresh["early_loss"], rel=1e-9)
    rounds_alike = arithmetic() == stored()["arithmetic"]
    for old, new, sensitive in zip(kept["rows"], fresh["rows"], kept["sensitive"], strict=True):
        if rounds_alike or not sensitive:
            assert old == new
        assert (old["label"], old["runs"]) == (new["label"], new["runs"])
        assert old["median"] == pytest.approx(new["median"], abs=0.03)
        for count in ("perfect", "dead", "diverged", "copies"):
            assert abs(old[count] - new[count]) <= min(sensitive, 0.15 * old["runs"])


@pytest.mark.parametrize(("lesson", "block"), every(Trained))
def test_stored_networks_are_the_engines_own(lesson, block):
    kept, fresh = stored()["networks"][block.name], network_result(block)
    assert kept["set"] == fresh["set"]
    np.testing.assert_allclose(kept["parameters"], fresh["parameters"], atol=0.011)
