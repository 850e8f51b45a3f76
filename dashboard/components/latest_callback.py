"""Dash's `callback`, for a dragged slider, an Interval, or any work that may fail.

Dash drops the reply in flight whenever a callback is triggered again. So on slow Wi-Fi a plain
callback shows nothing until the drag ends, and after a lost request it shows an old result for
good. Here the inputs go to a gate in the browser, which follows three rules:

- One request is in flight at a time. When it is answered, the newest inputs go.
- A request that fails or times out is sent again, and the page says that the server is silent.
- Results that are late, or whose inputs were refused, are dimmed. If they keep having to wait for
  the core, the page says that the server is busy.

Put `function.gate()` in the layout, at the place where a refusal should be shown.
"""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from typing import Any, Generic, ParamSpec, TypeVar

from dash import ALL, MATCH, Input, Output, State, callback, ctx, no_update
from dash.dependencies import DashDependency
from pydantic import BaseModel, ConfigDict, Field, ValidationError, validate_call

from dashboard.components.custom import Children, Id, RequestGate, UpToDate, in_browser
from dashboard.playback.messages import BusyError, Json, RefusedError
from dashboard.playback.work_queue import WORK_QUEUE

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

UNREADABLE = "The server cannot read this request. Reload the page."
BUSY_REST = 2  # seconds before a request that found the server full is sent again
CHECKED = ConfigDict(arbitrary_types_allowed=True, allow_inf_nan=False)


class Sent(BaseModel):
    number: int = Field(ge=0, lt=2**53)
    triggers: list[str] = Field(max_length=500)


def triggers() -> list[str]:
    """The inputs that changed since the last answer, as "id.property", the newest last."""
    return Sent.model_validate(ctx.inputs_list[0]["value"]).triggers


def triggered_by(dependency: Input) -> bool:
    return str(dependency) in triggers()


def _matched_keys(outputs: Sequence[Output]) -> list[str]:
    first = outputs[0].component_id
    return [key for key in first if first[key] is MATCH] if isinstance(first, dict) else []


def _filled_in(component_id: Id, keys: dict[str, str]) -> Id:
    if isinstance(component_id, str):
        return component_id
    return {key: keys[key] if value is MATCH else value for key, value in component_id.items()}


def _is_many(dependency: DashDependency) -> bool:
    found = dependency.component_id
    return isinstance(found, dict) and any(value is ALL for value in found.values())


def _fills_outputs(results: Sequence[Any]) -> bool:
    """A request may list other components for an ALL output than it gave values for."""
    places = zip(results, ctx.outputs_list, strict=False)
    lists = [(it, ids) for it, ids in places if isinstance(ids, list) and it is not no_update]
    return all(len(it) == len(ids) for it, ids in lists)


class LatestCallback(Generic[Arguments, Result]):
    """The decorated function. It can still be called as a plain one."""

    def __init__(
        self,
        function: Callable[Arguments, Result],
        dims: Sequence[Id],
        timeout: float,
        wanted: bool,
    ) -> None:
        """`wanted` is false for a callback with a condition, until the browser has checked that."""
        self.wanted = wanted
        self.function, self.dims, self.timeout = function, dims, timeout
        self.name = f"{function.__module__.rpartition('.')[2]}-{function.__name__}"

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        return self.function(*args, **kwargs)

    def gate_id(self, **keys: str) -> Id:
        return {"gate": self.name, **keys}

    def gate(self, **keys: str) -> RequestGate:
        """`keys` give a value for each MATCH in the callback's ids."""
        dims = [_filled_in(each, keys) for each in self.dims]
        return RequestGate(
            id=self.gate_id(**keys), dims=dims, timeout=self.timeout, wanted=self.wanted
        )

    def results(self, *children: Children, className: str = "control-list") -> UpToDate:
        """For links and files that it makes, which cannot be taken while they are out of date."""
        return UpToDate(list(children), gate=self.gate_id(), className=className)


def latest_callback(
    *dependencies: DashDependency,
    when: Input | State | None = None,
    dims: Sequence[Id] | None = None,
    low_priority: bool = False,
    queued: bool = True,
    timeout: float = 8,
    prevent_initial_call: bool = False,
) -> Callable[[Callable[Arguments, Result]], LatestCallback[Arguments, Result]]:
    """Takes Outputs, Inputs and States as `callback` does.

    The function's arguments are checked against its annotations. It may raise RefusedError, whose
    message is shown, or BusyError, to be asked again later.

    when          nothing is asked while this property is empty or false
    dims          what to dim; by default, each output of children or a figure
    low_priority  for long work, which gives way to sliders and pages
    queued        false for work that waits on something other than this process's core
    timeout       seconds to wait for the first attempt
    """
    outputs = [each for each in dependencies if isinstance(each, Output)]
    inputs = [each for each in dependencies if isinstance(each, Input)]
    read = [
        State(each.component_id, each.component_property, allow_optional=each.allow_optional)
        for each in dependencies
        if isinstance(each, Input | State)
    ]
    shown: list[Any] = [
        each.component_id
        for each in outputs
        if each.component_property in {"children", "figure"} and not _is_many(each)
    ]

    def register(function: Callable[Arguments, Result]) -> LatestCallback[Arguments, Result]:
        latest = LatestCallback(
            function, shown if dims is None else dims, timeout, wanted=when is None
        )
        gate = {"gate": latest.name, **dict.fromkeys(_matched_keys(outputs), MATCH)}
        checked: Callable[..., Any] = validate_call(config=CHECKED)(function)

        def unanswered(reply: Json) -> list[Any]:
            places = zip(outputs, ctx.outputs_list, strict=False)
            skipped = [[no_update] * len(ids) if _is_many(it) else no_update for it, ids in places]
            return [*skipped, reply]

        def answer(sent: Any, *values: Any) -> list[Any]:
            number = None
            try:
                number = Sent.model_validate(sent).number
                with WORK_QUEUE.turns(low_priority) if queued else nullcontext() as ticket:
                    result = checked(*values)
            except ValidationError:
                return unanswered({"number": number, "refusal": UNREADABLE})
            except RefusedError as error:
                return unanswered({"number": number, "refusal": str(error)})
            except BusyError:
                return unanswered({"number": number, "busy": True, "rest": BUSY_REST})
            if result is no_update:
                return unanswered({"number": number})
            results = result if len(outputs) > 1 else [result]
            if not _fills_outputs(results):
                return unanswered({"number": number, "refusal": UNREADABLE})
            return [
                *results,
                {"number": number, "waited": round(ticket.waited, 2) if ticket else 0},
            ]

        in_browser(
            "noteChanges",
            Output(gate, "changes"),
            *inputs,
            State(gate, "changes"),
            initial_call=not prevent_initial_call,
        )
        if when is not None:
            condition = Input(when.component_id, when.component_property)
            in_browser("isSet", Output(gate, "wanted"), condition, initial_call=True)
        wiring = *outputs, Output(gate, "reply"), Input(gate, "sent"), *read
        callback(*wiring, prevent_initial_call=True)(answer)
        return latest

    return register
