"""The settings of /matrix."""

from collections.abc import Mapping

from dashboard.scenes.apples.settings import CONTROLS, OPTIONS, PICTURES, panels
from dashboard.settings.kinds import Choice
from dashboard.settings.setting import Setting, Values

SCOPE = Setting(
    "show", "Show", Choice({"vector": "One vector", "grid": "The whole grid"}), "vector",
    "Follow one apple, or the whole plane.", "view",
)  # fmt: skip
APPLE = Setting(
    "apple", "Apple", Choice({"auto": "Auto", "a": "A", "b": "B", "c": "C", "d": "D"}), "auto",
    "The apple to follow: at first A as one vector, and C on the whole grid.", "view",
)  # fmt: skip
OWN_CONTROLS = {name: CONTROLS[name] for name in ("table", "weights")} | {
    "player": "Play and Progress"
}
MATRIX_PANELS = panels("plot,table,weights,player,options", PICTURES | OWN_CONTROLS | OPTIONS)


def new_vector_rewinds(values: Values, patch: Mapping[str, str]) -> dict[str, str]:
    """Not where there is no Play to press, since the picture could never move on again."""
    is_new = SCOPE.key in patch or (APPLE.key in patch and values[SCOPE] == "vector")
    return {"stage": "0"} if is_new and "player" in values[MATRIX_PANELS] else {}
