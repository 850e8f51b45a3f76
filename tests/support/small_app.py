"""Requests for the small app of tests/server/conftest.py."""


def part(kind, at, prop, **value):
    return {"id": {"kind": kind, "at": at}, "property": prop, **value}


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
