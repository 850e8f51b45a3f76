"""Somebody who calls a server's callbacks as a browser would, with no browser."""

import gzip
import json
import random
import time
from collections.abc import Mapping
from functools import cache
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

from dashboard.messages import Json

CALLBACK = "/_dash-update-component"
HEADERS_SENT = 500  # bytes, about what a browser adds to a request

Wiring = dict[str, Json]  # of each `latest_callback`, by its gate's name


def sleep_until(moment: float) -> None:
    time.sleep(max(0, moment - time.monotonic()))


@cache
def _id(written: str) -> str | Json:
    """A pattern is taken to be for the page's main form."""
    found: str | Json = (
        json.loads(written.replace('["MATCH"]', '"main"')) if "{" in written else written
    )
    return found


def _body(callback: Json, values: Mapping[str, object]) -> Json:
    """What Dash would post. A value is named by "ID.PROPERTY", or by its property alone."""
    values = {"sent": {"number": 1, "triggers": []}, **values}

    def with_value(dependency: Json) -> Json:
        id, name = dependency["id"], dependency["property"]
        return {
            "id": _id(id),
            "property": name,
            "value": values.get(f"{id}.{name}", values.get(name)),
        }

    outputs = (name.rsplit(".", 1) for name in callback["output"].strip(".").split("..."))
    return {
        "output": callback["output"],
        "outputs": [{"id": _id(id), "property": name} for id, name in outputs],
        "inputs": [with_value(dependency) for dependency in callback["inputs"]],
        "state": [with_value(dependency) for dependency in callback["state"]],
    }


class Visitor:
    wiring: Wiring
    tries = 6  # for one request

    def __init__(self, site: str) -> None:
        address = urlsplit(site)
        connect = HTTPSConnection if address.scheme == "https" else HTTPConnection
        self.connection, self.prefix = connect(address.netloc, timeout=30), address.path.rstrip("/")
        self.latencies: list[float] = []
        self.errors = self.traffic = 0

    def fetch(self, path: str, body: Json | None = None) -> bytes:
        sent = json.dumps(body, separators=(",", ":")).encode() if body else None
        headers = {"Accept-Encoding": "gzip", "Content-Type": "application/json"}
        self.connection.request("POST" if body else "GET", self.prefix + path, sent, headers)
        response = self.connection.getresponse()
        content = response.read()
        self.traffic += len(sent or "") + len(content) + len(str(response.headers)) + HEADERS_SENT
        if response.status != 200:
            raise HTTPException(response.status)
        return gzip.decompress(content) if response.getheader("Content-Encoding") else content

    def call(self, body: Json) -> Json:
        """A callback's reply, after as many tries as it takes."""
        for failures in range(self.tries):
            began = time.monotonic()
            try:
                reply: Json = json.loads(self.fetch(CALLBACK, body))
            except (OSError, HTTPException):
                self.errors += 1
                self.connection.close()
                time.sleep(0.4 * 2**failures * random.uniform(0.5, 1))
                continue
            self.latencies.append(time.monotonic() - began)
            return reply
        raise ConnectionError("The server stopped answering.")

    def find_wiring(self) -> Wiring:
        callbacks: list[Json] = json.loads(self.fetch("/_dash-dependencies"))
        on_server = (callback for callback in callbacks if not callback["clientside_function"])
        gates = ((_id(callback["inputs"][0]["id"]), callback) for callback in on_server)
        return {id["gate"]: callback for id, callback in gates if isinstance(id, dict)}

    def answer_to(self, callback: str, values: Mapping[str, object]) -> Json:
        """The new props of each component, by its id. It asks until the server is not busy."""
        body = _body(self.wiring[callback], values)
        while True:
            changed: Json = self.call(body)["response"]
            reply = changed.pop(next(id for id in changed if '"gate"' in id))["reply"]
            if "refusal" in reply:
                raise ConnectionError(reply["refusal"])
            if not reply.get("busy"):
                return changed
            time.sleep(reply["rest"])
