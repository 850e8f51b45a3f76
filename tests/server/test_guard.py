"""The guard, on a small app with every kind of callback."""

import io
import json

import pytest

from dashboard.server import guard
from tests.support.small_app import call, post


@pytest.mark.parametrize(
    "contents", ["", "data:text/csv;base64," + "A" * 6_990_508, ',"[' * 210_000], ids=len
)
def test_wildcards_many_states_and_any_text_up_to_a_whole_file_get_through(app, contents):
    for _ in range(2):  # each gives its turn back
        reply = post(app, data=json.dumps(call(app, contents))).json["response"]
        assert [it["children"] for it in reply.values()] == [len(contents), 60]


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
