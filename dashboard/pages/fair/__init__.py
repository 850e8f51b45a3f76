"""/fair: a score that hides a group, a shortcut in the data, and unfair labels."""

from dashboard.catalog import Page
from dashboard.pages.fair.model import fair_facts
from dashboard.pages.fair.pictures import picture_of
from dashboard.pages.fair.settings import FORM

PAGE = Page(
    __name__,
    FORM,
    facts=fair_facts,
    fact_labels={"adelie_accuracy": "Adélies right", "gentoo_accuracy": "Gentoos right"},
    describe=lambda values: [picture_of(values).description],
    drawing=lambda values: picture_of(values).on_paper,
)
