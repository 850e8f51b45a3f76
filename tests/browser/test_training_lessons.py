"""/shapes, /mlp and /inside."""

from playwright.sync_api import expect

from dashboard.catalog import course


def test_an_experiment_plays_to_its_epoch_and_can_be_handed_to_the_playground(student):
    assert student.open("/shapes").tries(course()["/shapes"], 0)
    link = student.link()
    assert "speed" not in link
    student.sees_what_replay_gives(link)
    student.press("Open in the playground")
    student.ready("playground").sees_what_replay_gives(link)


def test_what_a_lesson_has_no_control_for_is_named_and_new_data_clears_it(student):
    student.open("/shapes?data=moons&noise=0.35&lr=0.01").sees("unseen", "Noise: 0.35")
    student.choose("Spiral")
    assert student.link().endswith("/shapes?data=spiral&lr=0.01")
    expect(student.readout("unseen")).to_have_count(0)


def test_stages_unlock_in_turn_and_a_link_opens_any(student):
    locked = student.open("/mlp").page.locator(".lockable[inert]")
    counts = []
    for step in range(1, 5):
        student.sees("step", f"{step} of 9")
        counts.append(locked.count())
        student.press("Next")
    assert counts[0] > counts[1] > counts[2] > counts[3] == 0
    student.open("/mlp?step=3").sees("step", "3 of 9")
    assert locked.count() == counts[2]


def test_a_step_inherits_nothing_that_its_words_rely_on(student):
    student.open("/mlp?step=4&data=moons&hidden=8,8,8&activation=linear&init=he&seed=5&epoch=50")
    student.state_is("diverged")
    student.press("Back")
    assert student.link().endswith("/mlp?step=3&data=moons&hidden=8,8,8")
    student.press("Play")
    student.wait_for_epoch(3)
    student.press("Back", "Back")
    expect(student.readout("best_line")).to_contain_text("best straight line")
    student.state_is("paused")
    student.sees("epoch", "0")


def test_the_inside_tour_compares_three_starts(student):
    student.open("/inside").sees_what_replay_gives("/inside")
    student.sees("parameters", "105")
    for step in range(2, 9):
        student.press("Next")
        student.sees("step", f"{step} of 9")
    expect(student.page.locator(".start").last).to_contain_text("50.0% right at epoch 300")
    student.choose("All 0.5")
    student.press("Take this network to the playground")
    student.ready("playground").sees_what_replay_gives("/inside?init=constant")


def test_reloading_a_step_keeps_a_start_that_is_not_its_own(student):
    student.open("/inside?step=6").sees_what_replay_gives("/inside?init=constant")
    student.open("/inside?step=6&init=auto")
    student.open(student.settled().page.url).sees_what_replay_gives("/inside")
    student.press("Next", "Next")
    student.settled().choose("All 0.5")
    student.open(student.link()).sees_what_replay_gives("/inside?init=constant")
