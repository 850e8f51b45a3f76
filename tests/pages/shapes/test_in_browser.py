"""/shapes, as a student uses it."""

import re

from playwright.sync_api import expect

from dashboard.catalog import course


def test_an_experiment_plays_to_its_epoch_and_can_be_handed_to_the_playground(student):
    assert student.open("/shapes").tries(course()["/shapes"], 1)
    link = student.link()
    assert "speed" not in link
    student.open(re.sub(r"step=\d+", "step=10", link)).sees_what_replay_gives(link)
    student.press("Open in the playground")
    student.ready("playground").sees_what_replay_gives(link)


def test_what_a_lesson_has_no_control_for_is_named_and_new_data_clears_it(student):
    student.open("/shapes?step=10&data=moons&noise=0.35&lr=0.01").sees("unseen", "Noise: 0.35")
    student.choose("Spiral")
    assert student.link().endswith("/shapes?step=10&data=spiral&lr=0.01")
    expect(student.readout("unseen")).to_have_count(0)
