"""The guard, on a small app with every kind of callback."""

import io
import json
import random

import pytest
from dash import ALL, MATCH, Dash, Input, Output, State, ctx, html

import dashboard.app  # noqa: F401 - the first app to be asked takes every `dash.callback`
from dashboard.server import guard
from tests.support.junk import spoiled


def part(kind, at, prop, **value):
    return {"id": {"kind": kind, "at": at}, "property": prop, **value}


@pytest.fixture(scope="module")
def app():
    app = Dash(__name__, suppress_callback_exceptions=True, enable_mcp=False, shared_storage=None)
    app.layout = html.Div()
    app.callback(
        Output({"kind": "size", "at": MATCH}, "children", allow_duplicate=True),
        Output({"kind": "echo", "at": MATCH, "n": ALL}, "children"),
        Input({"kind": "file", "at": MATCH}, "contents"),
        State({"kind": "box", "at": ALL}, "value"),
        prevent_initial_call=True,
    )(lambda contents, boxes: (len(str(contents)), [len(boxes)] * len(ctx.outputs_list[1])))
    app.callback(Input("plain", "value"))(lambda _: None)
    guard.install(app)
    return app


def call(app, contents):
    name = next(iter(app.callback_map))
    duplicate = name.split("}.")[1].split("...")[0]
    echo = {"id": {"kind": "echo", "at": 1, "n": "a"}, "property": "children"}
    return {
        "output": name,
        "outputs": [part("size", 1, duplicate), [echo]],
        "inputs": [part("file", 1, "contents", value=contents)],
        "state": [[part("box", at, "value", value=at) for at in range(60)]],
        "changedPropIds": ['{"at":1,"kind":"file"}.contents'],
    }


def post(app, **request):
    client = app.server.test_client()
    return client.post("/_dash-update-component", content_type="application/json", **request)


@pytest.mark.parametrize(
    "contents", ["", "data:text/csv;base64," + "A" * 6_990_508, ',"[' * 210_000], ids=len
)
def test_wildcards_many_states_and_any_text_up_to_a_whole_file_get_through(app, contents):
    for _ in range(2):  # each gives its turn back
        reply = post(app, data=json.dumps(call(app, contents))).json["response"]
        assert [it["children"] for it in reply.values()] == [len(contents), 60]


def test_a_callback_may_have_no_output(app):
    body = {"output": list(app.callback_map)[1], "inputs": [{"id": "plain", "property": "value"}]}
    assert post(app, data=json.dumps(body)).status_code == 204


def test_a_spoiled_body_is_never_a_server_error(app):
    luck, good = random.Random(0), call(app, "a")
    statuses = {post(app, data=json.dumps(spoiled(good, luck))).status_code for _ in range(600)}
    assert statuses == {200, 400}


def test_a_body_that_does_not_state_its_length_has_the_same_limit(app):
    chunked = {"CONTENT_LENGTH": "", "wsgi.input_terminated": True}
    for size, status in ((100, 200), (guard.MAX_BODY, 413)):
        stream = io.BytesIO(json.dumps(call(app, "A" * size)).encode())
        headers = {"Transfer-Encoding": "chunked"}
        reply = post(app, input_stream=stream, environ_overrides=chunked, headers=headers)
        assert reply.status_code == status


def test_a_large_request_is_answered_with_no_temporary_folder(app, monkeypatch, tmp_path):
    monkeypatch.setattr(guard.tempfile, "tempdir", str(tmp_path / "missing"))
    response = post(app, data=json.dumps(call(app, "x" * 2 * guard.LARGE_BODY)))
    assert response.status_code == 200
    assert str(2 * guard.LARGE_BODY) in response.text
