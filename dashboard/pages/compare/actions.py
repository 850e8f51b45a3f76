"""What /compare's own buttons do."""

from dashboard.settings.comparison import LETTERS, SIDE, differing_keys, panes_of
from dashboard.trainer.comparison_changes import ComparisonChange
from dashboard.ui.form_changes import Action


class MatchPanes(Action):
    """Makes every pane like A."""

    applies_to = ComparisonChange

    def apply(self, change: ComparisonChange) -> None:
        panes = panes_of(change.values)
        change.show_panes(
            [panes[0]] * len(panes), "the differences" if differing_keys(panes) else ""
        )


class AddPane(Action):
    applies_to = ComparisonChange

    def apply(self, change: ComparisonChange) -> None:
        panes = panes_of(change.values)
        if len(panes) < len(LETTERS):
            change.show_panes([*panes, panes[-1]], side=LETTERS[len(panes)].lower())


class RemovePane(Action):
    applies_to = ComparisonChange

    def apply(self, change: ComparisonChange) -> None:
        *kept, _ = panes_of(change.values)
        if kept:
            change.show_panes(kept, f"pane {LETTERS[len(kept)]}", side=SIDE.default)
