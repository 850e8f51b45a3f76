"""A page without a browser: it holds a layout's props, and makes the requests that Dash would."""

import base64
import json
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import getitem
from typing import Any

from dashboard.app import app

CALLBACK = "/_dash-update-component"
PLOTLY = "/_dash-component-suites/plotly/package_data/plotly.min.js"  # where dcc.Graph looks
BROWSER = {"origin": "http://school.example", "theme": "light"}

Json = dict[str, Any]


def name_of(component_id: Any) -> str:
    is_text = isinstance(component_id, str)
    return (
        component_id if is_text else json.dumps(component_id, sort_keys=True, separators=(",", ":"))
    )


def with_ids(part: Any) -> Iterator[Json]:
    if isinstance(part, dict):
        if "namespace" in part and "id" in part["props"]:
            yield part
        part = list(part.values())
    for child in part if isinstance(part, list) else ():
        yield from with_ids(child)


def _server_callbacks() -> Iterator[tuple[str, tuple[str, Json]]]:
    for output, wiring in app.callback_map.items():
        if "callback" in wiring:
            first = wiring["inputs"][0]["id"]
            is_gate = '"gate":' in first
            yield json.loads(first)["gate"] if is_gate else first, (output, wiring)


# Each callback that runs on the server, by its gate's name or else by its first input.
WIRING = dict(_server_callbacks())
ROUTER = "_pages_location"


def page_request(link: str) -> Json:
    name, wiring = WIRING[ROUTER]
    values = {"pathname": link.partition("?")[0].partition("#")[0], "search": "", "href": link}
    return {
        "output": name,
        "outputs": [output.to_dict() for output in wiring["output"]],
        "inputs": [each | {"value": values.get(each["property"])} for each in wiring["inputs"]],
        "changedPropIds": [],
    }


def data_uri(content: bytes) -> str:
    """As dcc.Upload gives a file."""
    return f"data:application/octet-stream;base64,{base64.b64encode(content).decode()}"


def gate_reply(reply: Json) -> Json:
    """What a `latest_callback` tells its gate: a refusal, a rest, or that it is busy."""
    found: Json = next(it["reply"] for key, it in reply["response"].items() if '"gate"' in key)
    return found


def _patched(value: Any, patch: Json) -> Any:
    """Lists grow as in a browser. Patches to figures are passed over, as no request reads them."""
    for step in patch["operations"]:
        if step["operation"] in {"Extend", "Append"}:
            added = step["params"]["value"]
            found = reduce(getitem, step["location"], value)
            found += added if step["operation"] == "Extend" else [added]
    return value


class Page:
    def __init__(self, reply: Json) -> None:
        """`reply` is the server's to `page_request`."""
        self.props: dict[str, Json] = {"browser": {"id": "browser", "data": BROWSER}}
        self.types: dict[str, str] = {}
        self._mount(reply)

    def with_shell(self, layout: Json) -> "Page":
        """With what stays from page to page. `layout` is the server's /_dash-layout."""
        browser = self.props["browser"]
        self._mount(layout)
        self.props["browser"] = browser
        return self

    def _mount(self, layout: Any) -> None:
        for component in with_ids(layout):
            key = name_of(component["props"]["id"])
            self.props[key], self.types[key] = component["props"], component["type"]

    def of_type(self, name: str) -> list[Json]:
        """The props of each component of a type, such as "Upload"."""
        return [self.props[key] for key, found in self.types.items() if found == name]

    def find(self, **keys: str) -> list[Json]:
        """The props of each component whose id has these keys."""
        named = (props for props in self.props.values() if isinstance(props["id"], dict))
        return [props for props in named if keys.items() <= props["id"].items()]

    def _resolved(self, dependency: Json, gate: Json, has_value: bool) -> Any:
        def one(props: Json) -> Json:
            name = dependency["property"]
            value = {"value": props.get(name)} if has_value else {}
            return {"id": props["id"], "property": name} | value

        if not dependency["id"].startswith("{"):
            return one(self.props.get(dependency["id"], {"id": dependency["id"]}))
        pattern = json.loads(dependency["id"])
        keys = {k: gate[k] if v == ["MATCH"] else v for k, v in pattern.items() if v != ["ALL"]}
        if len(keys) == len(pattern):
            return one(self.props.get(name_of(keys), {"id": keys}))
        return [one(props) for props in self.find(**keys) if props["id"].keys() == pattern.keys()]

    def request(self, callback: str, triggers: Sequence[str] = ()) -> Json:
        """What this page would send for a `latest_callback`, such as "player-next_reel"."""
        gate = self.find(gate=callback)[0]
        gate["sent"] = {"number": 1, "triggers": list(triggers)}
        name, wiring = WIRING[callback]

        def resolved(dependencies: list[Json], has_value: bool = True) -> list[Any]:
            return [self._resolved(each, gate["id"], has_value) for each in dependencies]

        return {
            "output": name,
            "outputs": resolved([output.to_dict() for output in wiring["output"]], False),
            "inputs": resolved(wiring["inputs"]),
            "state": resolved(wiring["state"]),
            "changedPropIds": [f"{name_of(gate['id'])}.sent"],
        }

    def take(self, reply: Json) -> None:
        for key, changes in reply["response"].items():
            props = self.props.setdefault(key, {"id": key})
            for name, value in changes.items():
                is_patch = isinstance(value, dict) and "__dash_patch_update" in value
                props[name] = _patched(props.get(name), value) if is_patch else value
            self._mount(changes.get("children"))
