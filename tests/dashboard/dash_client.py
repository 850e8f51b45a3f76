"""A page without a browser: it holds a layout's props, and makes the requests that Dash would."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from dashboard.app import app

CALLBACK = "/_dash-update-component"
BROWSER = {"origin": "http://school.example", "theme": "light"}

Json = dict[str, Any]


def _key(component_id: Any) -> str:
    is_text = isinstance(component_id, str)
    return (
        component_id if is_text else json.dumps(component_id, sort_keys=True, separators=(",", ":"))
    )


def _with_ids(part: Any) -> Iterator[Json]:
    if isinstance(part, dict):
        if "namespace" in part and "id" in part["props"]:
            yield part["props"]
        part = list(part.values())
    for child in part if isinstance(part, list) else ():
        yield from _with_ids(child)


def _wiring(matches: Callable[[str], bool]) -> tuple[str, Json]:
    found = app.callback_map.items()
    return next(
        (name, it) for name, it in found if "callback" in it and matches(it["inputs"][0]["id"])
    )


def page_request(link: str) -> Json:
    name, wiring = _wiring(lambda first: first == "_pages_location")
    values = {"pathname": link.partition("?")[0].partition("#")[0], "search": "", "href": link}
    return {
        "output": name,
        "outputs": [output.to_dict() for output in wiring["output"]],
        "inputs": [each | {"value": values.get(each["property"])} for each in wiring["inputs"]],
        "changedPropIds": [],
    }


class Page:
    def __init__(self, reply: Json) -> None:
        """`reply` is the server's to `page_request`."""
        self.props = {_key(props["id"]): props for props in _with_ids(reply)}
        self.props["browser"] = {"id": "browser", "data": BROWSER}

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
            return one(self.props.get(_key(keys), {"id": keys}))
        return [one(props) for props in self.find(**keys) if props["id"].keys() == pattern.keys()]

    def request(self, callback: str) -> Json:
        """What this page would send for a `latest_callback`, such as "player-next_reel"."""
        gate = self.find(gate=callback)[0]
        gate["sent"] = {"number": 1, "triggers": []}
        name, wiring = _wiring(lambda first: f'"gate":"{callback}"' in first)

        def resolved(dependencies: list[Json], has_value: bool = True) -> list[Any]:
            return [self._resolved(each, gate["id"], has_value) for each in dependencies]

        return {
            "output": name,
            "outputs": resolved([output.to_dict() for output in wiring["output"]], False),
            "inputs": resolved(wiring["inputs"]),
            "state": resolved(wiring["state"]),
            "changedPropIds": [],
        }

    def take(self, reply: Json) -> None:
        for key, props in reply["response"].items():
            self.props.setdefault(key, {"id": key}).update(props)
