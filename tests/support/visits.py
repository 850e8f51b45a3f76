"""Good requests for every `latest_callback`, found by using each page without a browser.

Each gate on a page is asked in turn, for a few rounds, so that one callback's reply feeds the next.
What only a browser or its user would set is filled in here. A new callback needs a line in SAMPLES
only if it does nothing without some typed text or file.
"""

import copy

from dashboard.catalog import forms
from dashboard.course.stored import stored
from dashboard.messages import pack
from dashboard.pages.write.drafts import starting_text
from dashboard.settings import links
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.own import Own
from dashboard.settings.worksheets import sheet_link
from dashboard.tables.points import with_file
from tests.support.dash_client import CALLBACK, Page, data_uri, gate_reply, name_of, page_request
from tests.support.handing import handed_in
from tests.support.tables import as_text, measured

ROUNDS = 4
RESULT = handed_in("/playground?hidden=2&epoch=9&changes=3:lr:0.1")
TABLE, LONG_TABLE = as_text(measured(12)).encode(), as_text(measured(501)).encode()
NEEDS_FILE = links.write(with_file(links.read(PLAYGROUND, "?hidden=2"), LONG_TABLE))
GRADEBOOK = b"Student,ID,Section,Rings (7)\n    Points Possible,,,10\nA,101,X,\n"
OWN = Own(x1=[0, 1, 0, 1], x2=[1, 0, 0, 1], y=[0, 1, 0, 1])
WORKSHEET = starting_text("descent")

WORK = {"name": "Student One", "answers": {"2": {"tries": [{"answer": "1"}], "draft": None}}}

QUERIES = {
    "/playground": f"?hidden=2&select=w1.1.1&data=own#own={OWN.text}",
    "/overfit": "?step=9",
    "/trials": "?seeds=2&epoch=3&hidden=2",
    "/sheet": sheet_link(WORKSHEET).removeprefix("/sheet"),
    "/mark": "?assignment=/playground%3Fhidden%3D2",
}
LINKS = [*(path + QUERIES.get(path, "") for path in forms()), NEEDS_FILE]

# By callback: the props that a user would have set, as {id: {property: value}}.
SAMPLES = {
    "add_dialogs-add_part": {'{"dialog":"text","entry":"text"}': {"value": "More."}},
    "answers_dialog-write_answers": {"lesson-work": {"data": WORK}},
    "write-open_text": {"write-start": {"value": "xor"}},
    "write-set_practice": {
        "write-practice": {"value": True},
        '{"dialog":"links","part":"modal"}': {"is_open": True},
    },
    "table_panel-read_table": {"table-file": {"contents": data_uri(TABLE), "filename": "a.csv"}},
    "refused_link-open_with_file": {"needed-file": {"contents": data_uri(LONG_TABLE)}},
    "open_dialog-open_given": {"open-file": {"contents": data_uri(RESULT.encode())}},
    "open_dialog-open_pasted": {"open-paste": {"pasted": {"text": RESULT, "stamp": 1}}},
    "class_list-read_list": {"mark-text": {"value": f"A,{RESULT}"}},
    "class_list-take_data": {"mark-data": {"contents": data_uri(LONG_TABLE)}},
    "points_panel-fill": {"gradebook-file": {"contents": data_uri(GRADEBOOK), "filename": "a.csv"}},
    "points_panel-restore_points": {"mark-kept-full": {"data": "10"}},
    "trials-open_run": {"trial-dots": {"clickData": {"points": [{"customdata": [0, 0, 0]}]}}},
}


def post(client, request):
    response = client.post(CALLBACK, json=request)
    assert response.status_code == 200
    return response.json


def open_page(client, link):
    return Page(post(client, page_request(link)))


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
        "position": epoch | {"start": 0, "revision": 0, "linked": 0, "checkpoint": state},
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
                if turn and callback in found and link.partition("?")[0] not in QUERIES:
                    continue
                request = good_request(page, callback)
                reply = post(client, request)
                page.take(reply)
                if len(reply["response"]) > 1 and "refusal" not in gate_reply(reply):
                    found[callback] = request
    return found
