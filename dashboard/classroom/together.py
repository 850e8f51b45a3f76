"""Try it together: a trial in which each run is one student's.

Students take turns at the trial's values, and the seed moves on when every value has had one. So
runs pair up by seed, as on /trials, and get its verdict.
"""

import threading
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from cachetools import LRUCache, cached
from sqlalchemy import select
from sqlalchemy.orm import Session

from dashboard.caching import digest
from dashboard.classroom.schema import Activity, Progress, Submission
from dashboard.dense.experiments import read_whole
from dashboard.dense.reports import SCORE_NAMES
from dashboard.errors import RefusedError
from dashboard.marking.marks import Mark
from dashboard.messages import Json
from dashboard.settings import links
from dashboard.settings import training as s
from dashboard.settings.assignment import PART_GROUPS
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.setting import Values
from dashboard.trials import settings as t
from dashboard.trials.cells import Cell, Outcome, cells_of, checked_cells, seeds_of, settled
from dashboard.trials.summary import luck_verdict, runs_table, summarise

LOCKED = ",".join(
    [
        *PART_GROUPS["Data"],
        *PART_GROUPS["Network"],
        s.FEATURES.key,
        *PART_GROUPS["Training"],
        "open",
    ]
)
TOO_FEW = "There are too few runs to say whether the gap is luck."
TASK = "Your run has {}, from seed {}. Press Play, and wait until it stops at epoch {:,}."


class Results(NamedTuple):
    trial: Values
    labels: list[str]
    runs: list[Json]  # a `runs_table`
    cells: list[Json]  # their summary
    verdict: str
    given_out: int


def checked_trial(trial: Values) -> Values:
    trial = links.without_secret(trial).with_changes(seeds="1")
    if len(checked_cells(trial)) < 2:
        raise RefusedError("Choose a setting to vary, and give it at least two values.")
    if trial[t.JUDGE] == "circles" or trial[s.HIDE_TEST]:
        raise RefusedError("A class's trial is judged by points that the students can see.")
    return trial


def varied_names(trial: Values) -> str:
    return " and ".join(t.NAMES[key] for key in t.varied(trial))


def trial_title(trial: Values) -> str:
    return f"Together: {varied_names(trial)}"


@cached(LRUCache(16), key=digest, lock=threading.Lock())
def _opened(link: str) -> tuple[Values, list[Cell]]:
    trial = read_whole(t.TRIALS, link)
    return trial, cells_of(trial)


def run_for(link: str, title: str, turn: int) -> Values:
    """One student's run, as a playground assignment in which only Play is left to do."""
    trial, cells = _opened(link)
    run, place = divmod(turn, len(cells))
    own, (seed, data_seed) = settled(cells[place]), seeds_of(trial, run)
    values = f"{varied_names(trial)} {cells[place].label}"
    texts = {setting.key: own.texts[setting.key] for setting in s.RUN} | {
        "seed": str(seed),
        "data_seed": str(data_seed),
        "stop": own.texts[t.EPOCHS.key],
        "title": title,
        "task": TASK.format(values, seed, int(own[t.EPOCHS])),
        "lock": LOCKED,
    }
    return links.read_pairs(PLAYGROUND, texts.items())


def is_finished(mark: Mark, run: Values) -> bool:
    has_ended = mark.epoch == run[s.STOP] or mark.status == "diverged"
    return has_ended and not (mark.locks_changed or mark.error)


def results_of(activity: Activity, marks: Mapping[int, Mark]) -> Results:
    """`marks` are by turn. The verdict is on those seeds from which every value has been run."""
    trial, cells = _opened(activity.link)
    outcomes = {}
    for turn, mark in sorted(marks.items()):
        if mark.mismatch != "elsewhere" and not mark.error:
            run, place = divmod(turn, len(cells))
            seed, data_seed = seeds_of(trial, run)
            scores = {name: getattr(mark, name) for name in SCORE_NAMES}
            outcomes[run, place] = Outcome(
                **scores, cell=place, seed=seed, data_seed=data_seed, circles=None,
                status=mark.status or "ok", copies=False,
            )  # fmt: skip
    counts = Counter(run for run, _ in outcomes)
    paired = [outcome for (run, _), outcome in outcomes.items() if counts[run] == len(cells)]
    whole = trial.with_changes(seeds=str(len(paired) // len(cells)))
    runs = runs_table(trial, outcomes.values())
    verdict = luck_verdict(whole, runs_table(whole, paired))
    if verdict and whole[t.SEEDS] == 1:
        verdict = TOO_FEW
    return Results(
        trial, [cell.label for cell in cells], runs, summarise(trial, runs), verdict, activity.turns
    )


def load_marks(session: Session, activity: Activity) -> dict[int, Mark]:
    """By turn. It is a run's replay that settles its mark, but that changes no honest one."""
    query = (
        select(Progress.turn, Submission.mark)
        .join(Submission, Submission.student_id == Progress.student_id)
        .where(Progress.activity_id == activity.id, Submission.activity_id == activity.id)
    )
    found = session.execute(query)
    return {turn: Mark.model_validate(mark) for turn, mark in found if mark and turn is not None}
