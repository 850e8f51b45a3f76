import math
import re

import pytest
from playwright.sync_api import expect


def test_play_learns_the_spiral_and_stops_at_exactly_n(student):
    student.open("/playground?stop=400&speed=600").press("Play")
    student.state_is("finished")
    student.sees_what_replay_gives("/playground?epoch=400")
    assert float(student.readout("test_accuracy").inner_text()[:-1]) > 95
    student.sees_curves("train to 400, test to 400")


def test_step_scrub_reset_and_reseeding(student):
    student.open("/playground?epoch=300").sees_what_replay_gives("/playground?epoch=300")
    student.press("Step", "Step")
    student.sees_what_replay_gives("/playground?epoch=302")
    student.slider("Timeline").fill("77")
    student.sees_what_replay_gives("/playground?epoch=77")
    student.press("Reset")
    student.sees_what_replay_gives("/playground")
    student.press("New weights")
    student.sees_what_replay_gives("/playground?seed=1")
    student.press("New data")
    student.sees_what_replay_gives("/playground?seed=1&data_seed=1")


def test_changes_in_mid_run_keep_the_weights_and_travel_in_the_link(student):
    student.open("/playground?select=w1.1.1").press("Play")
    student.wait_for_epoch(20)
    student.slider("Learning rate").press("ArrowRight")
    student.wait_for_epoch(student.epoch + 20)
    student.press("Pause")
    student.state_is("paused")
    student.settled().type("Value", "1,5")
    edited_at = student.epoch
    student.press("Step")
    student.sees("epoch", str(edited_at + 1))
    link = student.link()
    assert re.search(rf"changes=\d+:lr:0.1,{edited_at}:w1.1.1:1.5", link)
    student.sees_what_replay_gives(link)
    student.page.wait_for_url(link)
    student.page.reload()
    student.ready().sees_what_replay_gives(link)
    student.page.get_by_role("link", name="Foldlab").click()
    expect(student.readout("train_loss")).to_have_count(0)
    student.page.go_back()
    student.ready().sees_what_replay_gives(link)
    expect(student.page.get_by_role("textbox", name="Type Learning rate")).to_have_value("0.1")


def test_sliders_and_steppers_shape_the_network(student):
    student.open("/playground")
    student.slide("Hidden layers", 1)
    student.sees("architecture", "2 → 8 → 8 → 8 → 1")
    student.slider("Neurons per layer").press("ArrowLeft")
    student.sees("architecture", "2 → 7 → 7 → 7 → 1")
    student.press("Narrow layer 2")
    student.choose("Moons")
    student.slide("Activation", -2)
    student.sees_what_replay_gives("/playground?data=moons&hidden=7,6,7&activation=relu")
    student.sees("parameters", "126")


def test_a_view_change_leaves_the_run_alone(student):
    student.open("/playground?epoch=50").state_is("paused")
    asked = student.settled().watch_requests()
    student.press("Display")
    student.page.get_by_label("Show test points", exact=True).click()
    student.choose("Space")
    assert student.link().endswith("?epoch=50&show_test=0&view=space")
    assert set(asked) == {"trainer-update_run"}  # for the link, and no reel
    student.sees_curves(r"train to \d+, test to \d+")  # and no previous ones
    student.sees_what_replay_gives("/playground?epoch=50")


def test_a_backprop_homework_can_be_checked(student):
    # One neuron on the four XOR points, weights 0 and bias 1: the gradient is sigmoid(1) - 1/2.
    student.open("/playground?data=xor4&hidden=&init=zeros&optimizer=sgd&lr=1")
    student.press("Output neuron", "+ 0.0000")
    expect(student.page.get_by_role("heading", name="Weight from x₁ to output")).to_be_visible()
    student.press("Show its unit")
    student.page.locator(".term").last.click()
    student.type("Value", "1")
    slope = 1 / (1 + math.exp(-1)) - 0.5
    student.sees("gradient", f"{slope:.6g}")
    student.press("Step")
    expect(student.page.get_by_role("textbox", name="Value")).to_have_value(f"{1 - slope:.6g}")


def test_clicking_the_plane_shows_the_arithmetic(student):
    student.open("/playground?hidden=&init=constant&changes=0:b1.1:-1&select=0.5,1")
    expect(student.page.locator(".working")).to_have_text(
        "score = 0.5 × 0.5 + 0.5 × 1 + (−1) = −0.25"
    )
    student.page.locator(".field").click()
    expect(student.page.locator(".working")).not_to_contain_text("−0.25")


@pytest.mark.parametrize(
    ("query", "state", "advice"),
    [
        ("activation=linear&optimizer=sgd&lr=10", "diverged", "Lower the learning rate"),
        ("init=zeros", "dead", "random weights"),
    ],
)
def test_trouble_is_named_with_what_to_try(student, query, state, advice):
    student.open("/playground?" + query).press("Play")
    student.state_is(state)
    expect(student.page.get_by_role("alert")).to_contain_text(advice)


def test_stop_limits_the_timeline_so_the_link_opens_what_is_on_show(student):
    student.open("/playground?epoch=1000").sees("epoch", "1000")
    student.press("Training")
    student.type("Type Stop at epoch", "100")
    student.sees("epoch", "100")
    expect(student.slider("Timeline")).to_have_attribute("max", "100")
    student.slider("Timeline").fill("88")
    assert student.link().endswith("?stop=100&epoch=88")


def test_undo_brings_back_typed_weights(student):
    link = "/playground?hidden=2&changes=0:w1.1.1:3&epoch=20"
    student.open(link).sees_what_replay_gives(link)
    student.slide("Hidden layers", 1)
    student.is_told("1 weight that you typed")
    student.press("Undo")
    student.sees_what_replay_gives(link)
    expect(student.slider("Hidden layers")).to_have_attribute("aria-valuenow", "1")


def test_a_weight_typed_while_the_new_network_is_on_its_way_is_kept(student):
    student.open("/playground?select=w1.1.1&epoch=20").value("Value")
    student.goes_offline()
    student.press("New weights")
    student.type("Value", "2")
    student.is_dimmed(student.readout("train_loss"))
    student.comes_online()
    student.sees_what_replay_gives("/playground?seed=1&changes=0:w1.1.1:2")


def test_a_dragged_weight_ends_on_the_exact_value(student):
    student.open("/playground?init=zeros&select=w1.1.1").value("Value")
    student.delay(150)
    student.slide("Weight", 9)
    student.slide("Weight", -2)
    assert student.link().endswith("?init=zeros&changes=0:w1.1.1:0.35&select=w1.1.1")
    assert student.value("Value") == "0.35"


def test_junk_gives_a_working_page_and_a_notice(student):
    student.open("/playground?lr=<b>x</b>&hidden=99&link_=1&{%renderer%}=1")
    expect(student.page.get_by_role("alert")).to_contain_text("lr: “<b>x</b>”")
    student.press("Step")
    student.sees_what_replay_gives("/playground?hidden=16&epoch=1")


def test_the_thumbnail_and_the_field_share_one_orientation(student):
    # Class 1, coral, lies only toward the top right.
    student.open("/playground?hidden=&init=zeros&changes=0:w1.1.1:9,0:w1.1.2:9,0:b1.1:-9&points=2")
    corners = """([box, index]) => {
      const canvas = document.querySelectorAll(box === '.field'
        ? box + ' canvas' : '.diagram canvas')[index];
      const [at, all] = [document.querySelector(box), canvas].map(e => e.getBoundingClientRect());
      return [[0.2, 0.2], [0.85, 0.2], [0.2, 0.8], [0.85, 0.8]].map(([x, y]) => {
        const [red, green] = canvas.getContext('2d').getImageData(
          at.left - all.left + x * at.width, at.top - all.top + y * at.height, 1, 1).data;
        return red > green;
      }).join() === 'false,true,false,false';
    }"""
    for where in ([".field", 0], ["[data-unit='u1.1']", 1]):
        expect(student.page.locator(where[0])).to_be_visible()
        assert student.page.wait_for_function(corners, arg=where).json_value()


NOTE_PAINTS = """canvas => {
  const context = canvas.getContext("2d");
  window.paints = [];
  context.clearRect = (...area) => {
    paints.push(document.timeline.currentTime);
    CanvasRenderingContext2D.prototype.clearRect.apply(context, area);
  };
}"""


def test_a_change_does_not_paint_the_prediction_twice_in_one_frame(student):
    field = student.open("/playground").settled().page.locator(".field")
    name = field.get_attribute("aria-label")
    field.locator("canvas").first.evaluate(NOTE_PAINTS)
    student.slider("Activation").press("Home")
    expect(field).not_to_have_attribute("aria-label", name)
    frames = student.settled().page.evaluate("paints")
    assert 0 < len(frames) == len(set(frames))
