"""The actions that any form can carry out."""

from dashboard.catalog import forms
from dashboard.settings import links
from dashboard.settings.links import Link
from dashboard.ui.form_changes import Action, FormChange
from dashboard.ui.form_state import Texts


class ChangeSettings(Action):
    texts: Texts

    def fits(self, change: FormChange) -> bool:
        return set(self.texts) <= set(change.values.texts)

    def apply(self, change: FormChange) -> None:
        change.change(self.texts)


class Reset(Action):
    def apply(self, change: FormChange) -> None:
        change.reset()


class Undo(Action):
    """Brings back what the last notice said was lost."""

    def apply(self, change: FormChange) -> None:
        if change.undo is not None:
            earlier = links.read_pairs(change.values.form, change.undo.items())
            change.undo, change.is_undone = None, True
            change.load(earlier)


class OpenOn(Action):
    """Opens these settings on another page."""

    path: str

    def fits(self, change: FormChange) -> bool:
        return self.path in forms()

    def apply(self, change: FormChange) -> None:
        change.go = change.link_on(forms()[self.path])


class GoTo(Action):
    link: Link

    def apply(self, change: FormChange) -> None:
        change.go = "/" + self.link.lstrip("/")


class CatchUp(Action):
    """Has its stamp sent back, which tells the browser that all before it is done."""

    is_by_user = False

    def apply(self, change: FormChange) -> None:
        change.caught_up = self.stamp
