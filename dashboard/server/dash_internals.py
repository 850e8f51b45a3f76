"""All that Foldlab knows of Dash beyond its documentation. ui/js/dash-internals.js has the rest.

tests/server/test_dash_internals.py has a test for each, which fails if a new Dash changes it.
"""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any

from dash import Dash, dcc, page_container
from dash.development.base_component import Component

NAMESPACE = "foldlab"  # of our components and clientside callbacks, in the browser
# Dash would ask for these only once it has drawn the page, which would then lack its sliders. And
# it asks only once, so a file button that was first drawn offline would never come.
CONTROL_SCRIPTS = [
    Path(dcc.__file__).with_name(f"async-{name}.js") for name in ("datepicker", "slider", "upload")
]
# Dash gives every page these: one for browsers older than ours, and one for its DataTable.
UNUSED_SCRIPTS = re.compile(r'<script src="[^"]*(/deps/polyfill@|/dash_table/)[^"]*"></script>')
FIRST_REQUESTS = ("/_dash-layout", "/_dash-dependencies")  # Dash asks once its scripts have run
RELOAD_PATH = "/_reload-hash"  # which a page with Dash's dev tools keeps asking
MANY = (["ALL"], ["ALLSMALLER"])  # the wildcards that stand for a list of components

Declared = dict[str, Any]  # an Input, State or Output as a dictionary
_pattern = cache(json.loads)  # only for the ids that callbacks declare


class CustomComponent(Component):
    """A component with no build step. A subclass's annotations are its props."""

    _namespace = NAMESPACE

    def __init_subclass__(cls) -> None:
        cls._type = cls.__name__
        cls._prop_names = ["id", "children", "className", *cls.__annotations__]
        cls._valid_wildcard_attributes = cls.available_wildcard_properties = []

    def __init__(self, children: Any = None, **props: Any) -> None:
        # For each prop, Dash imports the namespace to word its errors. A failed import is slow.
        self._namespace = "dashboard"
        super().__init__(children=children, **props)  # type: ignore[no-untyped-call]
        self._namespace = NAMESPACE


def set_first_title(title: str) -> None:
    """Without one, Dash's script for the tab's title throws when a visit's first page fails."""
    page_container["_pages_store"].data = {"title": title}


def reload_reply(version: str) -> bytes:
    """Has the page load again whole, with its scripts and styles, when `version` changes."""
    return json.dumps({"reloadHash": version, "hard": True, "packages": [], "files": []}).encode()


def _is_component(sent: Any, wanted: str | dict[str, Any], prop: str) -> bool:
    if not (isinstance(sent, dict) and isinstance(sent.get("property"), str)):
        return False
    found = sent.get("id")
    if isinstance(wanted, dict) and isinstance(found, dict) and found.keys() == wanted.keys():
        if not all(isinstance(part, str | int | float) for part in found.values()):
            return False
        # A wildcard is a list, and matches any value.
        wanted = {
            key: found[key] if isinstance(part, list) else part for key, part in wanted.items()
        }
    # A duplicate output's property ends in "@" and a digest.
    return bool(found == wanted and sent["property"].partition("@")[0] == prop)


def _fits(sent: Any, declared: Declared) -> bool:
    wanted, prop = declared["id"], declared["property"]
    if wanted.startswith("{"):
        wanted = _pattern(wanted)
        if any(value in MANY for value in wanted.values()):
            return isinstance(sent, list) and all(
                _is_component(component, wanted, prop) for component in sent
            )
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
    """Whether a request's body has the shape of the callback that it names.

    Dash trusts that shape, and fails with a 500 on any other. Each callback checks its own values.
    """
    if not (isinstance(body, dict) and isinstance(body.get("output"), str)):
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
