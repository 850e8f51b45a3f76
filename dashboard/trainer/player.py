"""A run's player, and the Interval that polls for its reels."""

from collections.abc import Mapping
from typing import Any, TypedDict

from dash import ALL, MATCH, Input, Output, State, dcc, no_update
from dash.development.base_component import Component
from pydantic import Field

from dashboard.dense.comparison_reels import PanesRequest
from dashboard.messages import Message
from dashboard.playback.reels import Reel, ReelRequest
from dashboard.trainer.components import Player
from dashboard.trainer.models import reel
from dashboard.trainer.run_updates import RunUpdate
from dashboard.ui.components import in_browser
from dashboard.ui.form_ids import ANY_FORM, FormIds, PatternId
from dashboard.ui.latest_callback import latest_callback

TICK = 500  # milliseconds
TRAINER = FormIds("trainer", MATCH)


class Tag(Message):
    """It comes back with the reel, so that the player can tell whether it still wants it."""

    purpose: str
    future: int
    steps: int


class Wanted(Message):
    tag: Tag
    request: PanesRequest | ReelRequest = Field(union_mode="left_to_right")


class TaggedReel(TypedDict):
    tag: Tag
    reel: Reel


def player_id(ids: FormIds) -> PatternId:
    """A player is also a control: it holds the selection."""
    return ids.control("several", "select")


def player(
    ids: FormIds, run: RunUpdate, options: Mapping[str, str], select: str = ""
) -> list[Component]:
    """Put these inside a PlayerProvider."""
    return [
        Player(
            id=player_id(ids),
            tracker=ids.tracker,
            run=run,
            options=options,
            value={"select": select},
            phase=0,
        ),
        dcc.Interval(id=ids.part("poll"), interval=TICK, disabled=True),
        next_reel.gate(form=ids.name),
    ]


PLAYER, POLL = player_id(TRAINER), TRAINER.part("poll")
PLAYERS = ANY_FORM.control(ALL, "select")  # a form's one, or none if it does not train


@latest_callback(
    Output(PLAYER, "reel"),
    State(PLAYER, "wanted"),
    also_on=[Input(POLL, "n_intervals"), Input(PLAYER, "urgent_asks")],
    when=State(PLAYER, "wanted"),
    low_priority=True,
    quiet=True,
)
def next_reel(wanted: Wanted | None) -> TaggedReel | Any:
    if not wanted:
        return no_update
    return {"tag": wanted.tag, "reel": reel(wanted.request)}


in_browser("isUnset", Output(POLL, "disabled"), Input(PLAYER, "wanted"), initial_call=True)
in_browser("isAny", Output(PLAYER, "watched"), Input(TRAINER.part("watch", by=ALL), "data"))
in_browser("countClicks", Output(PLAYER, "clicks"), Input(TRAINER.command(ALL, ALL), "n_clicks"))
in_browser("relay", Output(TRAINER.part("reached"), "data"), Input(PLAYER, "reached"))
