"""What dash_internals.py and dash-internals.js rely on in Dash, beyond its documentation.

Run these and test_developing.py before widening Dash's range in pyproject.toml.
"""

import json
import random
import re
import sys
import tomllib
from importlib.metadata import version
from types import SimpleNamespace

import pytest
from dash import ALL, ALLSMALLER, MATCH, Input
from packaging.requirements import Requirement
from packaging.version import Version
from playwright.sync_api import expect

from dashboard.app import server
from dashboard.server.dash_internals import (
    CONTROL_SCRIPTS,
    FIRST_REQUESTS,
    MANY,
    NAMESPACE,
    RELOAD_PATH,
    reload_reply,
)
from dashboard.ui.components import Html
from tests.support.dash_client import CALLBACK, PLOTLY, page_request
from tests.support.junk import spoiled
from tests.support.serving import ROOT
from tests.support.small_app import call, post
from tests.support.student import CALLBACKS, callback_name


def test_the_controls_own_scripts_are_where_dash_keeps_them():
    assert all(path.exists() for path in CONTROL_SCRIPTS)


def test_a_callback_may_have_no_output(app):
    body = {"output": list(app.callback_map)[1], "inputs": [{"id": "plain", "property": "value"}]}
    assert post(app, data=json.dumps(body)).status_code == 204


def test_a_spoiled_body_is_never_a_server_error(app):
    luck, good = random.Random(0), call(app, "a")
    statuses = {post(app, data=json.dumps(spoiled(good, luck))).status_code for _ in range(600)}
    assert statuses == {200, 400}


def test_the_range_admits_only_the_minor_version_that_is_installed():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    (allowed,) = (
        requirement.specifier
        for requirement in map(Requirement, project["dependencies"])
        if requirement.name == "dash"
    )
    installed = Version(version("dash"))
    major, minor = installed.major, installed.minor
    earlier = f"{major}.{minor - 1}.99" if minor else f"{major - 1}.99"
    assert installed in allowed
    assert list(allowed.filter([earlier, f"{major}.{minor + 1}.0", f"{major + 1}.0.0"])) == []


def test_a_custom_component_is_sent_with_its_name_and_takes_only_its_props():
    assert Html(id="a", className="b", html="c").to_plotly_json() == {
        "namespace": NAMESPACE,
        "type": "Html",
        "props": {"children": None, "id": "a", "className": "b", "html": "c"},
    }
    with pytest.raises(TypeError, match="misspelt"):
        Html(misspelt=1)


def test_making_a_custom_component_searches_for_no_module(monkeypatch):
    searched = []
    finder = SimpleNamespace(find_spec=lambda name, *_: searched.append(name))
    monkeypatch.setattr(sys, "meta_path", [finder, *sys.meta_path])
    Html(id="a", html="b")
    assert searched == []


def test_dash_answers_the_reload_path_with_the_keys_that_we_do():
    assert server.test_client().get(RELOAD_PATH).json.keys() == json.loads(reload_reply("1")).keys()


@pytest.mark.parametrize(("wildcard", "is_many"), [(ALL, True), (ALLSMALLER, True), (MATCH, False)])
def test_a_declared_id_spells_its_wildcards_as_lists(wildcard, is_many):
    spelt = json.loads(Input({"at": wildcard}, "value").to_dict()["id"])["at"]
    assert isinstance(spelt, list)
    assert (spelt in MANY) == is_many


def test_a_body_with_unknown_keys_is_still_answered(app):
    body = call(app, "four") | {"unknown": 1}
    for component in (body["inputs"][0], body["outputs"][0], body["state"][0][0]):
        component["unknown"] = 1
    reply = post(app, data=json.dumps(body)).json["response"]
    assert [props["children"] for props in reply.values()] == [4, 60]


@pytest.mark.parametrize("part", ["outputs", "inputs", "state"])
def test_a_body_that_lacks_a_declared_component_is_refused(app, part):
    body = call(app, "")
    body[part].pop()
    assert post(app, data=json.dumps(body)).status_code == 400


@pytest.mark.parametrize(
    ("prop", "value", "status"),
    [("pathname", "/", 200), ("pathname", "x", 400), ("pathname", 1, 400), ("search", 1, 400)],
)
def test_the_router_gets_only_a_path_and_a_query_that_it_can_read(prop, value, status):
    body = page_request("/")
    (sent,) = (sent for sent in body["inputs"] if sent["property"] == prop)
    sent["value"] = value
    assert server.test_client().post(CALLBACK, json=body).status_code == status


TRIAL = "/trials?data=rings&epoch=10&seeds=2"


def test_only_a_graph_asks_for_plotly_and_controls_ask_for_no_script(student):
    asked = []
    student.page.on("request", lambda request: asked.append(request.url))
    student.open("/playground")
    expect(student.slider("Learning rate")).to_be_visible()
    student.press("Open")
    expect(student.page.get_by_role("dialog").locator("input[type=file]")).to_be_attached()
    assert [asked.count(student.site + path) for path in FIRST_REQUESTS] == [1, 1]
    assert [url for url in asked if "plotly" in url or "async-" in url] == []
    student.open(TRIAL)
    expect(student.page.locator(".main-svg").first).to_be_attached()
    assert student.site + PLOTLY in asked
    assert set(re.findall(r"/dcc/async-(\w+)", " ".join(asked))) == {"graph"}


def test_a_graph_says_that_it_is_loading_until_plotly_has_come(student):
    page, held = student.page, []

    def hold(route):
        held.append(route)

    page.route(f"**{PLOTLY}", hold)
    page.goto(student.site + TRIAL, wait_until="commit")
    graph = page.locator(".dash-graph").first
    words = "graph => getComputedStyle(graph, '::before').content"
    assert "Loading" in graph.evaluate(words)
    student.waits_until(lambda: held)
    page.unroute_all()
    expect(graph.locator(".main-svg").first).to_be_attached()
    assert graph.evaluate(words) == "none"


# Counts those who subscribe to a store after our own `push` has wrapped it.
COUNT_SUBSCRIBERS = """
window.subscribers = 0;
window.dash_stores = [];
let ourPush;
const countingPush = (store) => {
  const length = ourPush(store);
  const { subscribe } = store;
  store.subscribe = (listener) => {
    subscribers++;
    return subscribe(listener);
  };
  return length;
};
Object.defineProperty(dash_stores, "push", {
  get: () => countingPush,
  set: (push) => (ourPush = push),
});
"""


def test_dash_lists_its_store_before_react_subscribes_and_it_has_the_keys_that_we_skip(student):
    script = (ROOT / "dashboard/ui/js/dash-internals.js").read_text("utf-8")
    skipped = re.findall(r'"(\w+)"', re.search(r"BOOKKEEPING = new Set\(([^)]+)", script)[1])
    student.page.add_init_script(COUNT_SUBSCRIBERS)
    page = student.open("/").page
    (keys,) = page.evaluate("Array.from(dash_stores, store => Object.keys(store.getState()))")
    assert page.evaluate("subscribers") > 0
    assert skipped
    assert set(skipped) <= set(keys)


def test_dash_keeps_no_history_of_its_inputs(student):
    student.open("/neuron").press("Next", "Next")
    history = student.settled().page.evaluate("dash_stores[0].getState().history")
    assert history["present"]["props"]
    assert history["past"] == []


def test_the_renderer_tells_of_a_failed_request_with_its_inputs_and_status(student):
    def refuse_reels(route):
        if callback_name(route.request) == "player-next_reel":
            route.fulfill(status=503)
        else:
            route.continue_()

    page = student.open("/playground").settled().page
    page.evaluate("addEventListener('callbackfailed', event => window.failure = event.detail)")
    page.route(CALLBACKS, refuse_reels)
    student.press("Play")
    failure = page.wait_for_function("() => window.failure").json_value()
    assert failure == {"gate": "player-next_reel", "status": 503}
    page.close()
    student.problems.clear()  # the browser and Dash both log the failure
