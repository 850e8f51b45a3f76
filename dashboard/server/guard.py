"""What a request must be before Dash sees it, and the headers on every reply.

Dash trusts the shape of a callback's body, and fails with a 500 on anything else.
"""

from collections.abc import Collection
from typing import Any

from dash import Dash
from flask import Response, abort, request

from dashboard.tables.cells import MAX_BYTES

MAX_BODY = 2**20
MAX_UPLOAD = MAX_BYTES * 4 // 3 + MAX_BODY  # a file in base64, and a link
MAX_PIECES = 200_000  # lists, objects and their items: each costs far more parsed than sent
KEYS = {"output", "outputs", "inputs", "state", "changedPropIds", "parsedChangedPropsIds"}


def _same_wiring(sent: Any, wanted: list[dict[str, str]]) -> bool:
    return (
        isinstance(sent, list)
        and all(isinstance(item, dict) for item in sent)
        and [{key: item[key] for key in item.keys() - {"value"}} for item in sent] == wanted
    )


def _is_address(app: Dash, path: object, search: object) -> bool:
    prefix = app.config.requests_pathname_prefix
    return isinstance(search, str) and isinstance(path, str) and path.startswith(prefix)


def _is_callback(app: Dash, body: Any) -> bool:
    if not (isinstance(body, dict) and body.keys() <= KEYS and isinstance(body.get("output"), str)):
        return False
    callback, changed = app.callback_map.get(body["output"], {}), body.get("changedPropIds", [])
    if "callback" not in callback:
        return False
    outputs = callback["output"]
    several = isinstance(outputs, list)
    return (
        body.get("outputs") == ([it.to_dict() for it in outputs] if several else outputs.to_dict())
        and _same_wiring(body.get("inputs"), callback["inputs"])
        and _same_wiring(body.get("state", []), callback["state"])
        and isinstance(changed, list)
        and all(isinstance(name, str) for name in changed)
        # Only the router has several outputs.
        and (not several or _is_address(app, *(it.get("value") for it in body["inputs"][:2])))
    )


def install(app: Dash, pages: Collection[str], uploads: Collection[str]) -> None:
    """`uploads` names the outputs whose requests may carry a file."""
    flask, prefix = app.server, app.config.routes_pathname_prefix
    flask.config["MAX_CONTENT_LENGTH"] = MAX_UPLOAD
    policy: list[str] = []

    def check_callback() -> None:
        if request.method != "POST" or request.endpoint != f"{prefix}_dash-update-component":
            return
        if request.content_encoding:
            abort(415, "Compressed requests are not accepted.")
        content = request.get_data()
        if sum(map(content.count, b"[{,")) > MAX_PIECES:
            abort(413)
        try:
            body = request.get_json()
        except RecursionError:
            abort(400)
        if not _is_callback(app, body):
            abort(400)
        if len(content) > MAX_BODY and body["output"] not in uploads:
            abort(413)

    def finish(response: Response) -> Response:
        # Dash adds its last inline script during the first request.
        policy[:] = policy or [
            "default-src 'self'",
            "script-src 'self' " + " ".join(app.csp_hashes()),
            "style-src 'self' 'unsafe-inline'",  # Plotly styles its own elements
            "img-src 'self' data: blob:",
            "object-src 'none'",
            "base-uri 'none'",
            "form-action 'none'",  # and no frame-ancestors: any course site may embed a page
        ]
        response.headers["Content-Security-Policy"] = "; ".join(policy)
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "no-referrer"
        response.headers["Permissions-Policy"] = "camera=(), microphone=(), geolocation=()"
        path = (request.view_args or {}).get("path")
        if path is not None and f"/{path.strip('/')}" not in pages:
            response.status_code = 404
        return response

    flask.before_request(check_callback)
    flask.after_request(finish)
