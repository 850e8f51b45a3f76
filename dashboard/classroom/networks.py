"""The network that a student has on show, and the result that it makes for an assignment."""

from typing import Annotated, NamedTuple

from pydantic import Field

from dashboard.classroom.activities import assignment_for
from dashboard.classroom.schema import Activity
from dashboard.classroom.texts import Text
from dashboard.classroom.together import is_finished
from dashboard.dense.experiments import read_whole, runnable
from dashboard.dense.inspection import WeightsOnShow
from dashboard.errors import RefusedError
from dashboard.exports.files import result_link
from dashboard.marking.marks import Mark, mark_without_replay, on_class_data
from dashboard.marking.ranking import is_no_worse
from dashboard.messages import Json, Message
from dashboard.settings import links
from dashboard.settings import training as s
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.history import NO_RESULT, edits_of
from dashboard.settings.setting import Values

LONG_LINK = 4000  # characters, past which a link may hold a table that its assignment has too
MAX_SIZE = 100_000  # characters, for a network or a result
TOO_LARGE = "This network and its data are too large to save."

PlaceName = Annotated[str, Field(max_length=200, pattern=r"^[^\x00]*$")]


class SentNetwork(Message):
    """A trained network has its `weights`. One that sliders set has the page's `settings`."""

    place: PlaceName
    weights: WeightsOnShow | None = None
    settings: Annotated[dict[Text, Text], Field(max_length=100)] | None = None
    is_result: bool = False  # whether it rests, or has played for long enough to be marked


class Result(NamedTuple):
    link: str
    mark: Mark  # before its replay
    is_resting: bool


def to_keep(sent: SentNetwork) -> Json:
    """For `Progress.network`."""
    kept: Json = {"settings": sent.settings or {}}
    if weights := sent.weights:
        is_long = len(weights.link) > LONG_LINK
        link = links.write(read_whole(PLAYGROUND, weights.link)) if is_long else weights.link
        kept = weights.model_dump(include={"epoch", "parameters", "diverged"}) | {"link": link}
    if len(str(kept)) > MAX_SIZE:
        raise RefusedError(TOO_LARGE)
    return kept


def kept_values(activity: Activity, kept: Json) -> Values:
    """The settings of a network that was trained, with any table that its assignment holds."""
    assignment = None if activity.kind == "lesson" else assignment_for(activity)
    return runnable(on_class_data(links.read(PLAYGROUND, kept["link"]), assignment))


def in_assignment(run: Values, assignment: Values, epoch: int) -> Values:
    """A run's settings, with the assignment's title, goal and locks."""
    texts = {setting.key: run.texts[setting.key] for setting in s.RUN} | NO_RESULT
    texts |= {"epoch": str(epoch), "stop": str(max(epoch, int(assignment[s.STOP])))}
    return links.without_secret(assignment.with_changes(**texts))


def result_of(activity: Activity, turn: int | None, weights: WeightsOnShow) -> Result | None:
    """None for a network that the student has not yet worked on, or an unfinished trial's."""
    assignment = assignment_for(activity, turn)
    epoch = min(weights.epoch + weights.diverged, s.MAX_EPOCHS)
    values = in_assignment(read_whole(PLAYGROUND, weights.link), assignment, epoch)
    if epoch in {0, assignment[s.EPOCH]} and edits_of(values) == edits_of(assignment):
        return None
    link = result_link(values, weights)
    mark = mark_without_replay(link, assignment)
    if activity.kind == "together" and not is_finished(mark, assignment):
        return None
    if not weights.exact:  # a moving frame's weights are rounded, so replay must give them
        link = links.write(links.read(PLAYGROUND, link).with_changes(**NO_RESULT))
    if len(link) > MAX_SIZE:
        raise RefusedError(TOO_LARGE)
    return Result(link, mark, weights.exact)


def counts_last(activity: Activity) -> bool:
    """Keeping a student's best score on hidden test points would let them try for luck."""
    return bool(assignment_for(activity)[s.HIDE_TEST])


def replaces(activity: Activity, result: Result, earlier: Json | None) -> bool:
    if not earlier or counts_last(activity):
        return True
    return is_no_worse(result.mark, Mark.model_validate(earlier), assignment_for(activity))
