"""Good requests for every `latest_callback`, found by using each page without a browser.

Each gate on a page is asked in turn, for a few rounds, so that one callback's reply feeds the next.
What only a browser would set is filled in here. A new callback needs a sample in its
page's visit.py only if it does nothing without some typed text or file.
"""

import copy
import json
import random

from dashboard.course.stored import stored
from dashboard.messages import pack
from tests.support.dash_client import CALLBACK, Page, data_uri, gate_reply, name_of, page_request
from tests.support.junk import spoiled
from tests.support.visits import VISITS

ROUNDS = 4
SPOILED = 40  # requests for each callback

WORK = {"name": "Student One", "answers": {"2": {"tries": [{"answer": "1"}], "draft": None}}}


# By callback: the props that a user would have set, as {id: {property: value}}.
SAMPLES = {
    "answers_dialog-write_answers": {"lesson-work": {"data": WORK}},
    "review-review_work": {"lesson-work": {"tried": WORK["answers"]}},
    "progress-mark_menu": {"progress": {"visited": {"/xor": WORK["answers"]}}},
    "home-show_progress": {"progress": {"visited": {"/xor": WORK["answers"]}}},
} | {callback: props for visit in VISITS.values() for callback, props in visit.samples.items()}
LINKS = [path + query for path, visit in VISITS.items() for query in visit.callback_queries or [""]]


def post(client, request):
    response = client.post(CALLBACK, json=request)
    assert response.status_code == 200
    return response.json


def open_page(client, link):
    page = Page(post(client, page_request(link)))
    return page.with_shell(client.get("/_dash-layout").json) if link == "/" else page


def _play(player):
    """What a Player says of itself, paused on its first frame."""
    run = player["run"]
    state = run["reel"]["resume"]
    epoch = {"epoch": state["epoch"]}
    request = {"link": run["link"], "resume": state, "first": 2, "until": 4, "stride": 2}
    losses = dict.fromkeys(["train_loss", "test_loss", "train_accuracy", "test_accuracy"], 0.5)
    last = run["setup"].get("panes", [run])[-1]  # a comparison's weights are its last pane's
    parameters = state.get("panes", [state])[-1]["parameters"]
    player |= {
        "wanted": {"tag": {"purpose": "arrive", "future": 1, "steps": 0}, "request": request},
        "position": epoch | {"start": 0, "revision": 0, "linked": 0},
        "checkpoint": state,
        "weights": epoch | {"link": last["link"], "parameters": parameters},
        "captured": {"history": [epoch | losses], "picture": data_uri(pack([0]).encode())},
    }


def _use(page, callback):
    for player in page.of_type("Player"):
        _play(player)
    for stages in page.of_type("StagePlayer"):
        stages["wanted"] = next(iter(stored()["networks"]))
    for store in page.find(part="compared"):  # as if the network had changed
        store["data"] = ""
    for store in page.find(part="checks"):
        asked = [card["question"] for card in page.of_type("ChallengeCard")[:1]]
        check = {"number": 1, "texts": {}, "is_experiment": False}
        store["data"] = [check | {"question": question} for question in asked]
    if (entries := page.props.get("mark-entries")) and entries.get("data"):
        page.props["mark-entry"]["data"] = entries["data"][:1]
        page.props["mark-work-picked"]["data"] = {"entry": entries["data"][0], "questions": [1]}
    for component, props in SAMPLES.get(callback, {}).items():
        page.props[component] |= props


def good_request(page, callback):
    """Every button that it listens to has been pressed, except Stop."""
    _use(page, callback)
    request = page.request(callback)
    single = [it for it in request["state"] if isinstance(it, dict)]
    pressed = [it for it in single if it["property"] == "n_clicks" and "stop" not in str(it["id"])]
    for button in pressed:
        button["value"] = 1
    files = [it for it in single if it["property"] == "contents" and it.get("value")]
    request["inputs"][0]["value"]["triggers"] = [
        f"{name_of(it['id'])}.{it['property']}" for it in pressed + files
    ]
    return copy.deepcopy(request)


def good_requests(client):
    """For each callback, its last request that was answered with something to show."""
    found = {}
    for link in LINKS:
        page = open_page(client, link)
        for turn in range(ROUNDS):
            for gate in page.of_type("RequestGate"):
                callback = gate["id"]["gate"]
                if turn and callback in found and link in VISITS:
                    continue
                request = good_request(page, callback)
                reply = post(client, request)
                page.take(reply)
                if len(reply["response"]) > 1 and "refusal" not in gate_reply(reply):
                    found[callback] = request
    return found


def status(client, body, **headers):
    sent = {"data": body, "content_type": "application/json", "headers": headers}
    return client.post(CALLBACK, **sent).status_code


def arguments(request):
    """Each value that the callback is given, as a dictionary that can be changed."""
    return [it for each in request["state"] for it in (each if isinstance(each, list) else [each])]


def survives_spoiling(client, callback, good):
    luck = random.Random(callback)
    for _ in range(SPOILED):
        request = copy.deepcopy(good)
        # A large value has more ways to be wrong.
        sizes = [min(len(str(it.get("value"))), 100) for it in arguments(request)]
        (argument,) = luck.choices(arguments(request), sizes)
        argument["value"] = spoiled(argument.get("value"), luck)
        assert gate_reply(post(client, request))["number"] == 1
        assert status(client, json.dumps(spoiled(good, luck))) in {200, 400}
