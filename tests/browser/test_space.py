"""/bend, and the playground's Space view."""

import numpy as np
from playwright.sync_api import expect

from dashboard.lessons.stored import trained
from dashboard.playback.experiments import open_experiment
from dashboard.playback.reports import describe
from dashboard.playback.stages import journey
from engine.analysis.stages import stages
from engine.forward import score

# Where the picture puts each training point at each stop, and which side of the cut that is.
DRAWN = """async (lenses, {sent, scene, parameters}) => {
  const from = name => import(new URL(name, document.getElementById('_dash-renderer').src));
  const [{unpackJourney}, {Tracer}, {unpackPoints}, {heightOf}] = await Promise.all(
    ['space/journey.js', 'space/tracer.js', 'paint/markers.js', 'space/cut.js'].map(from));
  const journey = sent ? unpackJourney(sent)
    : new Tracer({...scene, train: unpackPoints(scene.train)}, 2).journey(parameters);
  const [first, end] = journey.spans.points;
  const stops = journey.stages.map((_, stop) => {
    const lens = new lenses.Lens({width: 500, height: 500}, journey, stop, {angles: [0.3, 0.3]});
    return Array.from({length: end - first}, (_, i) => lens.point(first + i));
  });
  const {axes} = journey.stages.at(-1);
  return {stops, axes, heights: stops.at(-1).map(heightOf(journey.cut))};
}"""


def check(drawn, network, parameters, x):
    exact = stages(network, parameters, x)
    for stop, stage in zip(drawn["stops"][-len(exact) :], exact, strict=True):
        if len(stage.x) <= 3:
            np.testing.assert_allclose(np.array(stop).T[: len(stage.x)], stage.x, atol=1e-5)
    np.testing.assert_allclose(drawn["heights"], score(network, parameters, x)[0], atol=1e-4)


def test_the_drawn_stops_are_the_engines_and_the_side_of_the_cut_is_the_prediction(student):
    student.open("/bend")
    for name in ("moons", "lifted"):
        fixed = trained(name)
        drawn = student.in_module("space/lens.js", DRAWN, {"sent": journey(fixed, 2, 2, {})})
        check(drawn, fixed.network, fixed.parameters, fixed.points.x)
    for query in (
        "hidden=",
        "hidden=1",
        "hidden=3,2",
        "hidden=8,8",
        "hidden=&features=x1,x1sq,x2sq,sinx2",
    ):
        run = open_experiment(f"?points=40&{query}")
        parameters = run.advance(run.initial_state(), 50).parameters
        given = {"scene": describe(run, None), "parameters": parameters.tolist()}
        drawn = student.in_module("space/lens.js", DRAWN, given)
        check(drawn, run.network, parameters, run.data.train.x)
        assert ("projected" in drawn["axes"][0]) == (run.network.widths[-2] > 3)


def test_the_tour_goes_by_button_and_key_and_its_step_is_in_the_link(arrive):
    student = arrive(reduced_motion="reduce").open("/bend")
    for step in range(2, 18):
        student.press("Next")
        student.sees("step", f"{step} of 17")
    expect(student.page.locator('[data-slot="space"]')).to_have_accessible_name(
        "The grid and points, on axes hidden h₁⁽¹⁾, hidden h₂⁽¹⁾, hidden h₃⁽¹⁾."
    )
    student.page.keyboard.press("ArrowLeft")
    student.sees("step", "16 of 17")
    student.open(student.link()).sees("step", "16 of 17")


def test_the_forward_pass_plays_with_no_request_and_leaves_the_run_alone(student):
    student.open("/playground?view=space&hidden=2&epoch=30&pace=4&stage=0").state_is("paused")
    student.page.wait_for_selector(".curves .main-svg")
    asked = student.watch_requests()
    student.press("Forward pass")
    expect(student.button("cut")).to_have_attribute("aria-pressed", "true")
    assert len(asked) <= 1  # the reel that waits for Play may have been late
    student.sees_what_replay_gives("/playground?hidden=2&epoch=30")
