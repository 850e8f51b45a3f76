"""The server's guard and headers, and seeded junk for everything that it reads."""

import copy
import gzip
import json
import random
from collections import Counter
from urllib.parse import quote

import pytest

from dashboard.app import server
from dashboard.catalog import forms
from tests.support.class_requests import CLASS_CALLBACKS
from tests.support.dash_client import (
    ROUTER,
    WIRING,
    data_uri,
    gate_reply,
    name_of,
    page_request,
    with_ids,
)
from tests.support.good_requests import (
    arguments,
    good_requests,
    open_page,
    post,
    status,
    survives_spoiling,
)
from tests.support.handing import taken_away
from tests.support.junk import JUNK, scrambled, spoiled
from tests.support.samples import GRADEBOOK, RESULT, TABLE
from tests.support.tables import as_text, as_workbook, measured

CALLBACKS = sorted(WIRING.keys() - {ROUTER, *CLASS_CALLBACKS})  # tests/classroom has those


@pytest.fixture(scope="module")
def client():
    return server.test_client()


@pytest.fixture(scope="module")
def requests(client):
    return good_requests(client)


def with_value(request, name, value):
    """`name` is "id.property"."""
    request = copy.deepcopy(request)
    (argument,) = (it for it in arguments(request) if f"{it['id']}.{it['property']}" == name)
    argument["value"] = value
    return request


@pytest.mark.parametrize("callback", CALLBACKS)
def test_every_callback_answers_a_good_request_and_survives_spoiled_ones(
    client, requests, callback
):
    assert callback in requests, "No visit got an answer from it. See support/visit.py."
    survives_spoiling(client, callback, requests[callback])


def test_a_spoiled_envelope_is_never_a_server_error(client, requests):
    luck = random.Random(1)
    goods = requests["player-next_reel"], requests["trainer-update_run"], page_request("/xor?b=1")
    for good in goods:
        assert {status(client, json.dumps(spoiled(good, luck))) for _ in range(200)} == {200, 400}
    for raw in (b"", b"{", b"[" * 50_000, b"\xff"):
        assert status(client, raw) == 400


@pytest.mark.parametrize("path", forms())
def test_no_two_components_of_a_page_share_an_id(client, path):
    """Dash checks only the first layout, and hears only one of two such buttons."""
    layout = post(client, page_request(path))
    counts = Counter(name_of(it["props"]["id"]) for it in with_ids(layout))
    assert counts
    assert [name for name, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("path", forms())
def test_every_form_has_its_copy_link(client, path):
    """The form's callback writes to it, so without one the address and challenges stand still."""
    page = open_page(client, path)
    assert len(page.find(part="link")) == len(page.find(part="state"))


@pytest.mark.parametrize("path", forms())
def test_any_link_gives_a_page_whose_first_requests_are_answered(client, path):
    luck, stops = random.Random(path), {it.key: it.stops for it in forms()[path]} or {"any": []}
    for _ in range(25):
        keys = luck.choices(list(stops), k=5)
        texts = [luck.choice(luck.choice([JUNK, stops[key] or JUNK])) for key in keys]
        query = "&".join(
            f"{k}={quote(str(t), errors='replace')}" for k, t in zip(keys, texts, strict=True)
        )
        page = open_page(client, f"{path}?{query}")
        for callback in ("form-update_page", "trainer-update_run", "trials-advance"):
            if page.find(gate=callback):
                assert "refusal" not in gate_reply(post(client, page.request(callback))), query


def test_damaged_files_and_links_get_an_answer(client, requests):
    def upload(callback, name, content):
        request = with_value(requests[callback], f"{name}.contents", data_uri(content))
        if name == "mark-file":  # it takes several
            request = with_value(request, f"{name}.contents", [data_uri(content)])
            request = with_value(request, f"{name}.filename", ["class.csv"])
        request["inputs"][0]["value"]["triggers"] = [f"{name}.contents"]
        reply = post(client, request)
        assert len(reply["response"]) > 1 or gate_reply(reply)["refusal"]
        return reply

    luck, marking = random.Random(2), open_page(client, "/mark")
    no_job = marking.props["mark-job"]["data"]
    model = taken_away("/playground?hidden=2")["foldlab-model.json"]
    foreign = b"/playground#dataset=xor&noise=10&percTrainData=50&networkShape=4,2&learningRate=1"
    files = [
        ("table_panel-read_table", "table-file", TABLE),
        ("table_panel-read_table", "table-file", as_workbook(measured(9))),
        ("refused_link-open_with_file", "needed-file", TABLE),
        ("open_dialog-open_given", "open-file", model.encode()),
        ("class_list-read_list", "mark-file", f"name,link\nA,{RESULT}".encode()),
        ("points_panel-fill", "gradebook-file", GRADEBOOK),
    ]
    for _ in range(40):
        for callback, name, content in files:
            upload(callback, name, scrambled(content, luck))
        altered = json.dumps(spoiled(json.loads(model), luck))
        upload("open_dialog-open_given", "open-file", altered.encode())
        for good in (RESULT.encode(), foreign):
            link = scrambled(good, luck).decode(errors="replace")
            open_page(client, f"/playground?{link}")
            marking.props["mark-job"]["data"] = no_job
            marking.take(upload("class_list-read_list", "mark-file", f"A {link}".encode()))
            for entry in marking.props["mark-entries"]["data"][:1]:
                marking.props["mark-entry"]["data"] = [entry]
                marking.take(post(client, marking.request("mark-mark_next")))
                job = marking.props["mark-job"]["data"]
                assert job["done"] == 1 or job["progress"], link


def test_a_large_table_is_sampled_and_one_without_inputs_is_refused(client, requests):
    def shown(content):
        request = requests["table_panel-read_table"]
        return str(post(client, with_value(request, "table-file.contents", data_uri(content))))

    large = shown(as_text(measured(5000)).encode())
    assert "5,000 rows" in large
    assert "2,000 rows will be used," in large
    assert "1 different label" in shown(b"a,b\n" * 20_000)
    assert "No column besides the label" in shown(b"a,kind\n" + b",x\n,y\n1,x\n" * 7000)


def test_oversized_and_compressed_bodies_are_refused(client, requests):
    long_link = copy.deepcopy(requests["player-next_reel"])
    long_link["state"][0]["value"]["request"]["link"] = "x" * 2**20
    assert "refusal" in gate_reply(post(client, long_link))
    assert status(client, bytes(9 * 2**20)) == 413
    assert status(client, b"[" + b"[]," * 200_000 + b"0]") == 413
    assert status(client, gzip.compress(b"{}"), **{"Content-Encoding": "gzip"}) == 415


def test_headers_allow_embedding_and_nothing_from_elsewhere(client):
    headers = client.get("/playground?title={%renderer%}<script>").headers
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "frame-ancestors" not in headers["Content-Security-Policy"]
    assert (headers["X-Content-Type-Options"], headers.get("X-Frame-Options")) == ("nosniff", None)
    statuses = [client.get(path).status_code for path in ("/", "/xor/", "/healthz", "/nowhere")]
    assert statuses == [200, 200, 200, 404]
