"""A comparison: up to three runs, each in a pane.

Pane A has the page's own settings. The keys `b` and `c` list what differs in the other two, as in
`hidden=4&b=hidden:16,16;lr:0.1`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from dashboard.formats import shorten
from dashboard.settings import links
from dashboard.settings import training as s
from dashboard.settings.checks import RUN_CHECKS, settings_follow_data
from dashboard.settings.kinds import Choice, Integer, Text, UnusableError
from dashboard.settings.setting import Form, Setting, Values

LETTERS = "ABC"
EVERY_PANE = "all"
NOTHING = "none"  # stands for an empty value, which would look like a link that was cut
SHARED = {*links.OWN_KEYS, s.HIDE_TEST.key, s.TEST_KEY.key}
PER_PANE = {setting.key: setting for setting in s.RUN if setting.key not in SHARED}
PANE = Form("", (*s.RUN, *s.PLAYBACK), checks=RUN_CHECKS, consequences=(settings_follow_data,))


def differences_text(texts: Mapping[str, str]) -> str:
    return ";".join(f"{key}:{text or NOTHING}" for key, text in texts.items())


@dataclass(frozen=True, eq=False)
class Differences:
    """Some settings, each with a value."""

    settings: Mapping[str, Setting[Any]]

    def normalise(self, text: str) -> str:
        kept, faults = {}, []
        for item in filter(str.strip, text.split(";")):
            key, colon, given = (part.strip().lower() for part in item.partition(":"))
            if key not in self.settings or not colon:
                faults.append(f"holds “{shorten(item)}”, which is not a setting and its value")
                continue
            try:
                kept[key] = self.settings[key].kind.normalise("" if given == NOTHING else given)
            except UnusableError as error:
                faults.append(f"has a value for {key} that {error}")
                kept |= {} if error.nearest is None else {key: error.nearest}
        normalised = differences_text({key: kept[key] for key in self.settings if key in kept})
        if faults:
            raise UnusableError(faults[0], normalised)
        return normalised

    def value(self, text: str) -> dict[str, str]:
        items = (item.partition(":") for item in text.split(";") if item)
        return {key: "" if given == NOTHING else given for key, _, given in items}

    def allowed(self) -> str:
        return "a list of key:value with semicolons between, as in hidden:none;lr:0.1"


PANES = Setting("panes", "Panes", Integer(1, len(LETTERS)), "2", "How many runs are on show.")
B, C = (
    Setting(
        letter.lower(), f"Pane {letter}", Differences(PER_PANE), "",
        f"Where {letter} differs from A, whose settings are the other keys. Any key that decides "
        "a run can differ, but all panes share own points, `hide_test` and `test_key`.", inline=400,
    )
    for letter in LETTERS[1:]
)  # fmt: skip
NAMES = Setting(
    "names", "Names", Text(120), "", "A name for each pane, with semicolons between."
)  # fmt: skip
SIDE = Setting(
    "side", "The controls change",
    Choice({letter.lower(): letter for letter in LETTERS} | {EVERY_PANE: "All"}), "b",
    "The pane that the controls show and change. With All they show A, and change every pane.",
    "view",
)  # fmt: skip
COMPARISON: tuple[Setting[Any], ...] = (PANES, B, C, NAMES, SIDE)


def is_comparison(values: Values) -> bool:
    return PANES.key in values.texts


def pane_with(values: Values, changed: Mapping[str, str]) -> Values:
    shared = {
        setting.key: values.texts[setting.key] for setting in PANE if setting.key in values.texts
    }
    return links.read_pairs(PANE, (shared | dict(changed)).items())


def panes_of(values: Values) -> list[Values]:
    differences = [{}, values[B], values[C]][: int(values[PANES])]
    return [pane_with(values, each) for each in differences]


def edited_panes(values: Values) -> list[int]:
    """Those that the controls change, counting from 0. They show the first of them."""
    count = int(values[PANES])
    if values[SIDE] == EVERY_PANE:
        return list(range(count))
    return [min(LETTERS.lower().index(values[SIDE]), count - 1)]


def own_texts(pane: Values) -> dict[str, str]:
    return {key: pane.texts[key] for key in PER_PANE}


def texts_for(panes: Sequence[Values]) -> dict[str, str]:
    """The settings that `panes_of` reads as these panes."""
    first, *others = map(own_texts, panes)
    found = first | {PANES.key: str(len(panes)), B.key: "", C.key: ""}
    for setting, own in zip((B, C), others, strict=False):
        found[setting.key] = differences_text(
            {k: text for k, text in own.items() if text != first[k]}
        )
    return found


def differing_keys(panes: Sequence[Values]) -> list[str]:
    return [key for key in PER_PANE if len({pane.texts[key] for pane in panes}) > 1]


def panes_fit_together(values: Values) -> Values:
    """Each pane is checked as a link of its own would be."""
    if values[C] and values[PANES] < len(LETTERS):
        values = values.with_changes(f"c: there is no third pane without panes={len(LETTERS)}.")
    panes = panes_of(values)
    for letter, pane in zip(LETTERS, panes, strict=False):
        for notice in pane.notices:
            values = values.with_changes(f"In {letter}, {notice}")
        values = values.refused(pane.refusal)
    return values.with_changes(**texts_for(panes))
