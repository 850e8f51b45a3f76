"""/inside: every unit has a picture."""

from collections.abc import Mapping
from dataclasses import replace

from dashboard.catalog import Page
from dashboard.settings.forms import TRAINER
from dashboard.settings.setting import Values


def start_opens_trained(values: Values, patch: Mapping[str, str]) -> dict[str, str]:
    """Choosing one of the starts shows it as its card does."""
    return {"epoch": values.form.setting("epoch").default} if "init" in patch else {}


PAGE = Page(__name__, replace(TRAINER, consequences=(*TRAINER.consequences, start_opens_trained)))
