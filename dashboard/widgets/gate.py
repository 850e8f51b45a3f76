"""The server's end of the gate, through which the browser asks for all work.

Dash drops the reply in flight whenever a callback is triggered again, so a slider or an Interval
wired straight to a slow callback shows nothing. They are wired to the browser's end of the gate
(assets/js/core/gate.js) instead. It writes one tagged request at a time to a service's `ask` store,
and the callback here answers in its `answer` store.
"""

import time
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from dash import ALL, ClientsideFunction, Dash, Input, Output, dcc
from dash.development.base_component import Component
from pydantic import BaseModel, Field, ValidationError

from dashboard.playback.messages import BusyError, Json, LinkRequest, Message, RefusedError
from dashboard.playback.work_queue import WORK_QUEUE
from dashboard.settings import links
from dashboard.settings.setting import Form, Values
from dashboard.tables.uploads import Upload

Request = TypeVar("Request", bound=Message)
TICK = 200  # milliseconds
COURTESY = 15  # seconds of rest for each second that a request has lately had to wait
JITTER = 0.01  # seconds that even an idle machine may keep a thread waiting
LATELY, LONGEST_REST = 2.0, 3.0  # seconds

SERVICES: dict[str, Callable[[Any], Json]] = {}
_waits: deque[tuple[float, float]] = deque(maxlen=100)  # when light requests came, and their waits


class Envelope(BaseModel):
    tag: int = Field(ge=0, lt=2**53)
    body: Json


def _in_turn(work: Callable[[Request], Json], request: Request) -> Json:
    if isinstance(request, Upload):  # it waits for the process that reads files
        return work(request)
    with WORK_QUEUE:
        return work(request)


def _timed(work: Callable[[], Json]) -> Json:
    """A reply marked heavy asks its browser to rest, in proportion to how busy the core is.

    So on an idle server a trial runs flat out, and on a busy one it gives way to those who are
    watching a network train.
    """
    began, began_work = time.perf_counter(), time.thread_time()
    reply = work()
    waited = (time.perf_counter() - began) - (time.thread_time() - began_work)
    if not reply.get("heavy"):
        _waits.append((began, waited))
        return {"reply": reply, "rest": 0}
    # The longest few are passed over: they may be this student's own, behind their own trial.
    lately = sorted(wait for when, wait in _waits.copy() if began - when < LATELY)[:-3]
    longest = max([0, *(wait - JITTER for wait in [waited, *lately])])
    return {"reply": reply, "rest": round(min(COURTESY * longest, LONGEST_REST), 2)}


def serve(name: str, request_type: type[Request], work: Callable[[Request], Json]) -> None:
    """Offer a service to the browser. `work` only ever sees a valid request."""

    def answer(sent: Any) -> Json:
        tag = None
        try:
            envelope = Envelope.model_validate(sent)
            tag = envelope.tag
            request = request_type.model_validate(envelope.body)
            return {"tag": tag, **_timed(partial(_in_turn, work, request))}
        except ValidationError:
            return {"tag": tag, "refusal": "The server cannot read this request. Reload the page."}
        except RefusedError as error:
            return {"tag": tag, "refusal": str(error)}
        except BusyError:
            return {"tag": tag, "rest": LONGEST_REST}

    SERVICES[name] = answer


def serve_scene(name: str, forms: Sequence[Form], view: Callable[[Values], Json]) -> None:
    """Offer a picture that depends on a page's settings alone."""
    by_path = {form.path: form for form in forms}

    def work(request: LinkRequest) -> Json:
        form = by_path.get(links.path_of(request.link), forms[0])
        return view(links.read(form, request.link))

    serve(name, LinkRequest, work)


def stores() -> list[Component]:
    ends = [dcc.Store(id=f"{end}-{name}") for name in SERVICES for end in ("ask", "answer")]
    return [*ends, dcc.Interval(id="clock", interval=TICK, disabled=True)]


def connect(app: Dash) -> None:
    def in_browser(function: str, *wiring: Input | Output) -> None:
        app.clientside_callback(
            ClientsideFunction("foldlab", function),
            *wiring,
            prevent_initial_call=function != "open",
        )

    # Dash runs a callback for a newly drawn page only if it has an output there.
    in_browser("open", Output("opened", "data"), Input("page", "data"))
    in_browser("tick", Input("clock", "n_intervals"))
    in_browser("slide", Input({"slider": ALL}, "value"))
    for name, answer in SERVICES.items():
        ends = Output(f"answer-{name}", "data"), Input(f"ask-{name}", "data")
        app.callback(*ends, prevent_initial_call=True)(answer)
        in_browser("answer", Input(f"answer-{name}", "data"))
