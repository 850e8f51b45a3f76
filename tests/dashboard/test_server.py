"""The server's guard and headers, and seeded junk for everything that it reads."""

import base64
import gzip
import json
import random
from urllib.parse import quote

import pytest
from dashboard.widgets.gate import SERVICES

from benchmarks.pupils import page_call, service_call
from dashboard.app import server
from dashboard.playback.messages import pack
from dashboard.settings.forms import FORMS
from tests.dashboard.handing import handed_in, taken_away
from tests.dashboard.junk import JUNK, scrambled, spoiled
from tests.dashboard.tables import as_text, as_workbook, measured

CALLBACK = "/_dash-update-component"
RESULT = handed_in("/playground?hidden=2&epoch=9&changes=3:lr:0.1")
TABLE = as_text(measured(12)).encode()


@pytest.fixture
def client():
    return server.test_client()


def encoded(content):
    return base64.b64encode(content).decode()


def answer(client, service, body):
    response = client.post(CALLBACK, json=service_call(service, body))
    assert response.status_code == 200
    return response.json["response"][f"answer-{service}"]["data"]


def good_requests(client):
    link, parameters = "/playground?hidden=2", pack([0.5] * 9, "<f8")
    resume = answer(client, "reel", {"link": link, "until": 3})["reply"]["resume"]
    trial = "/trials?seeds=2&epoch=3"
    runs = answer(client, "trial", {"link": trial, "cell": 0, "first": 0})["reply"]["outcomes"]
    mark = answer(client, "mark", {"link": RESULT})["reply"]["mark"]
    moment = {"link": link, "epoch": 3, "parameters": parameters}
    reel = {"link": link, "resume": resume, "first": 5, "until": 9, "stride": 2, "describe": True}
    return {
        "reel": reel,
        "starts": reel,
        "line": {"link": "/mlp?points=20"},
        "gradients": moment,
        "passage": moment | {"point": [0.1, 0.2]},
        "orchard": {"link": "/xor?w1=2"},
        "matrix": {"link": "/matrix?w11=2"},
        "journey": {"name": "moons"},
        "plan": {"link": trial},
        "trial": {"link": trial, "cell": 0, "first": 0, "resume": None},
        "tally": {"link": trial, "outcomes": runs},
        "table": {"content": encoded(TABLE), "columns": [0, 1, 2], "positive": "1"},
        "supply": {"content": encoded(TABLE), "link": link},
        "drawing": {"points": {"x1": [0, 1], "x2": [1, 0], "y": [0, 1], "window": [0, 1, 0, 1]}},
        "reopen": {"content": encoded(RESULT.encode())},
        "save": moment | {"diverged": False},
        "share": {"link": link},
        "roster": {"link": link, "content": encoded(f"A,{RESULT}".encode())},
        "mark": {"link": RESULT, "assignment": link, "resume": resume},
        "ranking": {"link": link, "rows": [{"name": "A", "link": RESULT, "mark": mark}]},
    }


def test_every_service_answers_a_good_request_and_survives_spoiled_ones(client):
    luck, requests = random.Random(0), good_requests(client)
    assert set(requests) == set(SERVICES)
    for service, body in requests.items():
        assert "reply" in answer(client, service, body), service
        for _ in range(40):
            assert {"reply", "refusal"} & set(answer(client, service, spoiled(body, luck)))


def test_a_spoiled_envelope_is_never_a_server_error(client):
    luck = random.Random(1)
    for good in (service_call("reel", {"link": "", "until": 1}), page_call("/xor?b=1")):
        for _ in range(200):
            raw = json.dumps(spoiled(good, luck))
            assert client.post(CALLBACK, data=raw, content_type="application/json").status_code in {
                200,
                400,
            }
    for raw in (b"", b"{", b"[" * 50_000, b"\xff"):
        assert client.post(CALLBACK, data=raw, content_type="application/json").status_code == 400


@pytest.mark.parametrize("path", FORMS)
def test_any_link_gives_a_page(client, path):
    luck, spec = random.Random(path), FORMS[path].spec()
    for _ in range(25):
        keys = luck.choices(list(spec), k=5)
        texts = [luck.choice(luck.choice([JUNK, spec[key].get("stops") or JUNK])) for key in keys]
        query = "&".join(
            f"{k}={quote(str(t), errors='replace')}" for k, t in zip(keys, texts, strict=True)
        )
        assert client.post(CALLBACK, json=page_call(f"{path}?{query}")).status_code == 200
        if path == "/trials":
            assert {"reply", "refusal"} & set(answer(client, "plan", {"link": f"?{query}"}))


def test_damaged_files_and_links_get_an_answer(client):
    luck = random.Random(2)
    model = taken_away("/playground?hidden=2")["files"]["foldlab-model.json"]
    foreign = b"/playground#dataset=xor&noise=10&percTrainData=50&networkShape=4,2&learningRate=1"
    files = [("table", TABLE), ("table", as_workbook(measured(9))), ("reopen", model.encode())]
    for _ in range(40):
        for service, content in files:
            body = {"content": encoded(scrambled(content, luck))}
            assert {"reply", "refusal"} & set(answer(client, service, body))
        body = {"content": encoded(json.dumps(spoiled(json.loads(model), luck)).encode())}
        assert {"reply", "refusal"} & set(answer(client, "reopen", body))
        body = {"link": "", "content": encoded(scrambled(f"name,link\nA,{RESULT}".encode(), luck))}
        assert {"reply", "refusal"} & set(answer(client, "roster", body))
        for good in (RESULT.encode(), foreign):
            link = scrambled(good, luck).decode(errors="replace")
            assert "reply" in answer(client, "mark", {"link": link})
            assert client.post(CALLBACK, json=page_call(f"/playground?{link}")).status_code == 200


def test_a_large_table_is_read_apart_with_the_same_answers(client):
    rows = measured(5000)
    reply = answer(client, "table", {"content": encoded(as_text(rows).encode())})["reply"]
    assert (reply["count"], reply["notices"][0]) == (5000, "2,000 points will be used.")
    assert (
        "two numbers" in answer(client, "table", {"content": encoded(b"a,b\n" * 20_000)})["refusal"]
    )


def test_oversized_and_compressed_bodies_are_refused(client):
    def status(body, **headers):
        return client.post(
            CALLBACK, data=body, content_type="application/json", headers=headers
        ).status_code

    assert "refusal" in answer(client, "reel", {"link": "x" * 2**20})
    assert status(bytes(9 * 2**20)) == 413
    assert status(b"[" + b"[]," * 200_000 + b"0]") == 413
    assert status(gzip.compress(b"{}"), **{"Content-Encoding": "gzip"}) == 415


def test_headers_allow_embedding_and_nothing_from_elsewhere(client):
    headers = client.get("/playground?title={%renderer%}<script>").headers
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "frame-ancestors" not in headers["Content-Security-Policy"]
    assert (headers["X-Content-Type-Options"], headers.get("X-Frame-Options")) == ("nosniff", None)
    statuses = [client.get(path).status_code for path in ("/", "/xor/", "/healthz", "/nowhere")]
    assert statuses == [200, 200, 200, 404]
