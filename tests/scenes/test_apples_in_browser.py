"""The lessons that share the apples."""

import pytest
from playwright.sync_api import expect

from dashboard.catalog import course


@pytest.mark.parametrize("path", ["/neuron", "/xor", "/matrix"])
def test_every_experiment_shows_what_the_lesson_says(arrive, path):
    arrive(reduced_motion="reduce").open(path).tries_everything(course()[path])


@pytest.mark.parametrize(
    ("link", "slider"), [("/xor?view=top", "Weight w₂"), ("/matrix?step=8", "w₁₁")]
)
def test_offline_the_old_result_is_dimmed_and_the_server_is_named(student, link, slider):
    correct = student.open(link).readout("correct")
    expect(correct).to_contain_text("of 4")
    before = correct.text_content()
    student.goes_offline()
    student.slide(slider, -20)
    student.is_told("The server is not answering")
    student.is_dimmed(correct)
    student.comes_online()
    expect(correct).not_to_have_text(before)
    student.is_dimmed(correct, False)
    expect(student.page.get_by_role("alert")).to_have_count(0)
