"""Dash's `callback`, for a dragged slider, an Interval, or any work that may fail.

Dash drops the reply in flight whenever a callback is triggered again. So on slow Wi-Fi a plain
callback shows nothing until the drag ends, and after a lost request it shows an old result for
good. Here the inputs go first to a gate, a component in the browser that follows three rules:

- One request is in flight at a time. When it is answered, the newest inputs go. Only an `urgent`
  input does not wait, and takes the place of a request that was about others.
- A request that fails or times out is sent again, and the page says that the server is silent.
- While an output is out of date, it is greyed out, and a bar grows across the top of the page.

Put `function.gate()` in the layout, at the place where a refusal should be shown. In a part of the
page that is hidden, it asks nothing until that is shown again.

    @latest_callback(
        output={"plot": Output("plot", "figure"), "loss": Output("loss", "children")},
        inputs={"weight": Input("weight", "value")},
    )
    def draw(weight: float) -> Outputs:
        return {"plot": ..., "loss": ...}  # an output that is left out stays as it is
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from typing import Any, Generic, ParamSpec, TypeVar

from dash import ALL, MATCH, Input, Output, State, callback, ctx, no_update
from dash.dependencies import DashDependency
from flask import g
from pydantic import BaseModel, ConfigDict, Field, ValidationError, validate_call

from dashboard.errors import UNREADABLE, BusyError, RefusedError
from dashboard.messages import Json
from dashboard.server.work_queue import WORK_QUEUE
from dashboard.ui.components import Children, Id, RequestGate, UpToDate, in_browser

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Outputs = dict[str, Any]  # values, by the names in `output`
Source = Input | State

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


def expect_inputs(values: Mapping[str, Any]) -> None:
    """For a callback that sets its own Inputs: taking these values will not trigger it again.

    They are named as `triggers` names them. Of a record, only the fields that are given must match.
    A plain Dash callback does the same unasked.
    """
    g.setdefault("expected_inputs", {}).update(values)


def as_state(source: Source) -> State:
    return State(source.component_id, source.component_property, source.allow_optional)


def _matched_keys(outputs: Sequence[Output]) -> list[str]:
    first = outputs[0].component_id
    return [key for key in first if first[key] is MATCH] if isinstance(first, dict) else []


def _filled_in(component_id: Id, keys: dict[str, str]) -> Id:
    if isinstance(component_id, str):
        return component_id
    return {key: keys[key] if value is MATCH else value for key, value in component_id.items()}


def _is_on_show(target: Output) -> bool:
    found = target.component_id
    is_many = isinstance(found, dict) and any(value is ALL for value in found.values())
    return target.component_property in {"children", "figure", "html"} and not is_many


class LatestCallback(Generic[Arguments, Result]):
    """The decorated function. It can still be called as a plain one."""

    def __init__(
        self,
        function: Callable[Arguments, Result],
        greys_out: Sequence[Id],
        timeout: float,
        wanted: bool,
        urgent: Input | None,
        quiet: bool,
    ) -> None:
        """`wanted` is false for a callback with a condition, until the browser has checked that."""
        self.wanted, self.urgent = wanted, str(urgent) if urgent else None
        self.function, self.greys_out, self.timeout = function, greys_out, timeout
        self.quiet = quiet
        module = function.__module__.removesuffix(".page").rpartition(".")[2]
        self.name = f"{module}-{function.__name__}"

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        return self.function(*args, **kwargs)

    def gate_id(self, **keys: str) -> Id:
        return {"gate": self.name, **keys}

    def gate(self, wanted: bool = True, is_answered: bool = False, **keys: str) -> RequestGate:
        """`keys` give a value for each MATCH in the callback's ids.

        One that is not `wanted` asks nothing until a clientside callback sets that property. One
        that `is_answered` by the layout asks nothing until an input changes.
        """
        greys_out = [_filled_in(each, keys) for each in self.greys_out]
        answered = {"sent": {"number": 0, "covers": 1}, "reply": {"number": 0}}
        return RequestGate(
            id=self.gate_id(**keys),
            greys_out=greys_out,
            timeout=self.timeout,
            wanted=wanted and self.wanted,
            urgent=self.urgent,
            quiet=self.quiet,
            **(answered if is_answered else {}),
        )

    def results(self, *children: Children, className: str = "control-list") -> UpToDate:
        """For links and files that it makes, which cannot be taken while they are out of date."""
        return UpToDate(list(children), gate=self.gate_id(), className=className)


def _sources(inputs: Mapping[str, Source | Mapping[str, Source]]) -> Iterator[Source]:
    for source in inputs.values():
        yield from source.values() if isinstance(source, Mapping) else [source]


def _by_name(inputs: Mapping[str, Any], values: Iterator[Any]) -> dict[str, Any]:
    return {
        name: _by_name(source, values) if isinstance(source, Mapping) else next(values)
        for name, source in inputs.items()
    }


def _unchanged() -> list[Any]:
    """A `no_update` for each output, and for each component of an ALL output."""
    return [
        [no_update] * len(ids) if isinstance(ids, list) else no_update
        for ids in ctx.outputs_list[:-1]
    ]


def _in_order(result: Any, names: Sequence[str]) -> list[Any]:
    """A function's result as Dash takes it. `names` are its outputs', if they have any."""
    unchanged = _unchanged()
    if result is no_update:
        return unchanged
    if not names:
        found = list(result) if len(unchanged) > 1 else [result]
    else:
        found = list((dict(zip(names, unchanged, strict=True)) | result).values())
    for value, blank in zip(found, unchanged, strict=True):
        if isinstance(blank, list) and len(value) != len(blank):
            # The request listed other components for an output than for its inputs.
            raise RefusedError(UNREADABLE)
    return found


def latest_callback(
    *dependencies: DashDependency,
    output: Mapping[str, Output] | None = None,
    inputs: Mapping[str, Source | Mapping[str, Source]] | None = None,
    also_on: Sequence[Input] = (),
    when: Source | None = None,
    urgent: Input | None = None,
    greys_out: Sequence[Any] | None = None,
    quiet: bool = False,
    low_priority: bool = False,
    queued: bool = True,
    timeout: float = 8,
    prevent_initial_call: bool = False,
) -> Callable[[Callable[Arguments, Result]], LatestCallback[Arguments, Result]]:
    """Takes Outputs, Inputs and States as `callback` does: by name or, if they are few, in order.

    The function's arguments are checked against its annotations. It may raise RefusedError, whose
    message is shown, or BusyError, to be asked again later. Any other exception is a bug.

    also_on       more Inputs, whose values the function does not need
    when          nothing is asked while this property is empty or false
    urgent        one of its Inputs, such as a lesson's step, that makes an earlier reply useless
    greys_out     what to grey out; by default, each output of children, HTML or a figure
    quiet         no bar: nobody is waiting for it, or it shows its own progress
    low_priority  for long work, which gives way to sliders and pages
    queued        false for work that waits on something other than this process's core
    timeout       seconds to wait for the first attempt
    """
    output, inputs = output or {}, inputs or {}
    outputs = [*output.values(), *(given for given in dependencies if isinstance(given, Output))]
    in_order = [given for given in dependencies if isinstance(given, Source)]
    sources = [*_sources(inputs), *in_order, *also_on]
    if greys_out is None:
        greys_out = [target.component_id for target in outputs if _is_on_show(target)]

    def register(function: Callable[Arguments, Result]) -> LatestCallback[Arguments, Result]:
        latest = LatestCallback(function, greys_out, timeout, when is None, urgent, quiet)
        checked: Callable[..., Any] = validate_call(config=CHECKED)(function)

        def answer(sent: Any, *values: Any) -> list[Any]:
            reply: Json = {"number": None}
            try:
                reply["number"] = Sent.model_validate(sent).number
                with WORK_QUEUE.turns(low_priority) if queued else nullcontext() as ticket:
                    result = checked(*values[: len(in_order)], **_by_name(inputs, iter(values)))
                waited = round(ticket.waited, 2) if ticket else 0
                reply |= {"waited": waited, "expected": g.pop("expected_inputs", {})}
                return [*_in_order(result, list(output)), reply]
            except ValidationError as error:
                if error.title not in {Sent.__name__, function.__qualname__}:
                    raise  # it is not about the request
                reply["refusal"] = UNREADABLE
            except RefusedError as error:
                reply["refusal"] = str(error)
            except BusyError:
                reply |= {"busy": True, "rest": BUSY_REST}
            return [*_unchanged(), reply]

        gate = {"gate": latest.name, **dict.fromkeys(_matched_keys(outputs), MATCH)}
        changes = [source for source in sources if isinstance(source, Input)]
        noted = Output(gate, "changes"), *changes, State(gate, "changes")
        in_browser("noteChanges", *noted, initial_call=not prevent_initial_call)
        if when is not None:
            condition = Input(when.component_id, when.component_property)
            in_browser("isSet", Output(gate, "wanted"), condition, initial_call=True)
        wiring = *outputs, Output(gate, "reply"), Input(gate, "sent"), *map(as_state, sources)
        callback(*wiring, prevent_initial_call=True)(answer)
        return latest

    return register
