"""Whether a request's body fits the callback that it names.

Dash trusts the shape of a body, and fails with a 500 on anything else. The values are not checked
here: each callback checks its own.
"""

import json
from functools import cache
from typing import Any

from dash import Dash

KEYS = {"output", "outputs", "inputs", "state", "changedPropIds", "parsedChangedPropsIds"}
MANY = (["ALL"], ["ALLSMALLER"])  # the wildcards that stand for a list of components

Declared = dict[str, Any]  # an Input, State or Output as a dictionary
_pattern = cache(json.loads)  # only for the ids that callbacks declare


def _is_component(sent: Any, wanted: str | dict[str, Any], prop: str) -> bool:
    if not (isinstance(sent, dict) and isinstance(sent.get("property"), str)):
        return False
    found = sent.get("id")
    if isinstance(wanted, dict) and isinstance(found, dict) and found.keys() == wanted.keys():
        if not all(isinstance(it, str | int | float) for it in found.values()):
            return False
        # A wildcard is a list, and matches any value.
        wanted = {key: found[key] if isinstance(it, list) else it for key, it in wanted.items()}
    # A duplicate output's property ends in "@" and a digest.
    return bool(found == wanted and sent["property"].partition("@")[0] == prop)


def _fits(sent: Any, declared: Declared) -> bool:
    wanted, prop = declared["id"], declared["property"]
    if wanted.startswith("{"):
        wanted = _pattern(wanted)
        if any(value in MANY for value in wanted.values()):
            return isinstance(sent, list) and all(_is_component(it, wanted, prop) for it in sent)
    return _is_component(sent, wanted, prop)


def _all_fit(sent: Any, declared: list[Declared]) -> bool:
    return isinstance(sent, list) and len(sent) == len(declared) and all(map(_fits, sent, declared))


def _outputs_fit(sent: Any, callback: dict[str, Any]) -> bool:
    if callback["no_output"]:
        return True
    if isinstance(callback["output"], list):
        return _all_fit(sent, [output.to_dict() for output in callback["output"]])
    return _fits(sent, callback["output"].to_dict())


def _is_routable(app: Dash, sent: Any) -> bool:
    """Dash's own router reads a Location's path and query, and does not check them."""
    start = {"pathname": app.config.requests_pathname_prefix, "search": ""}
    if isinstance(sent, list) or sent["property"] not in start or sent.get("value") is None:
        return True
    return isinstance(sent["value"], str) and sent["value"].startswith(start[sent["property"]])


def fits_callback(app: Dash, body: Any) -> bool:
    if not (isinstance(body, dict) and body.keys() <= KEYS and isinstance(body.get("output"), str)):
        return False
    callback, changed = app.callback_map.get(body["output"], {}), body.get("changedPropIds", [])
    return (
        "callback" in callback
        and _outputs_fit(body.get("outputs"), callback)
        and _all_fit(body.get("inputs"), callback["inputs"])
        and _all_fit(body.get("state", []), callback["state"])
        and all(_is_routable(app, sent) for sent in body["inputs"])
        and isinstance(changed, list)
        and all(isinstance(name, str) for name in changed)
    )
