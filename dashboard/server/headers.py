"""The headers on every reply, and the status of a page that does not exist."""

from collections.abc import Collection

from dash import Dash
from flask import Response, request


def install(app: Dash, pages: Collection[str], unframed: Collection[str]) -> None:
    """Any course site may embed a page, but for the `unframed` ones."""
    policy: list[str] = []

    def finish(response: Response) -> Response:
        # Dash adds its last inline script during the first request.
        policy[:] = policy or [
            "default-src 'self'",
            "script-src 'self' " + " ".join(app.csp_hashes()),
            "style-src 'self' 'unsafe-inline'",  # Plotly styles its own elements
            "img-src 'self' data: blob:",
            "object-src 'none'",
            "base-uri 'none'",
            "form-action 'none'",
        ]
        response.headers["Content-Security-Policy"] = "; ".join(policy)
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "no-referrer"
        response.headers["Permissions-Policy"] = "camera=(), microphone=(), geolocation=()"
        path = (request.view_args or {}).get("path")
        if path is not None and f"/{path.strip('/')}" not in pages:
            response.status_code = 404
        if f"/{path}".rstrip("/") in unframed:
            response.headers["Content-Security-Policy"] += "; frame-ancestors 'none'"
            response.headers["X-Frame-Options"] = "DENY"
        return response

    app.server.after_request(finish)
