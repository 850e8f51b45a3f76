"""A result link carries the weights that the student saw.

It begins with `result`, the format's version, and ends with `weights`. So wherever a mail client
cuts it, the first is left to say that the last is missing.
"""

import re

import numpy as np

from dashboard.settings.checks import CUT_SHORT, network_of
from dashboard.settings.kinds import Text, UnusableError
from dashboard.settings.packing import compress, decompress
from dashboard.settings.setting import Setting, Values
from dashboard.settings.training import MAX_EPOCHS
from engine.experiment import Snapshot
from engine.resuming import DIVERGENCE_LIMIT

VERSION = "1"
MAX_BYTES = 21_000  # more than the largest network's weights
# The epoch, the packed weights, how the run ended, and any punctuation of a sentence's end.
SHAPE = re.compile(rf"([0-9]{{1,5}})\.([\w-]{{1,{2 * MAX_BYTES}}}+)\.(end|diverged)\W*+")


def snapshot_text(snapshot: Snapshot) -> str:
    packed = compress(snapshot.parameters.astype("<f8").tobytes())
    return f"{snapshot.epoch}.{packed}.{'diverged' if snapshot.diverged else 'end'}"


class Weights:
    def normalise(self, text: str) -> str:
        self.value(text := text.strip())
        return text[: text.rfind("d") + 1]  # both endings finish with a d

    def value(self, text: str) -> Snapshot | None:
        if not text:
            return None
        match = SHAPE.fullmatch(text)
        content = decompress(match[2], MAX_BYTES) if match else b""
        if not match or len(content) % 8 or int(match[1]) > MAX_EPOCHS:
            raise UnusableError("is cut short")
        parameters = np.frombuffer(content, "<f8")
        if not np.all(np.abs(parameters) <= DIVERGENCE_LIMIT):
            raise UnusableError("is out of range")
        return Snapshot(int(match[1]), parameters.copy(), match[3] == "diverged")

    def allowed(self) -> str:
        return "written by Hand in"


RESULT = Setting(
    "result", "Result", Text(8), "", "The format version of a link that carries weights.", "view"
)
WEIGHTS = Setting(
    "weights", "Weights", Weights(), "", "The exact weights at one epoch.", inline=0
)  # fmt: skip


def result_is_whole(values: Values) -> Values:
    snapshot = values[WEIGHTS]
    if values[RESULT] not in {"", VERSION}:
        return values.refused(
            f"This result is in format {values[RESULT]}, and this Foldlab reads format {VERSION}. "
            "Upgrade Foldlab to open it."
        )
    if values[RESULT] and not snapshot:
        return values.refused(CUT_SHORT.format("weights")).with_changes(weights="")
    if snapshot and snapshot.parameters.size != network_of(values).size:
        why = "The weights in this link do not fit its network, so the link has been altered."
        return values.refused(why).with_changes(weights="")
    return values
