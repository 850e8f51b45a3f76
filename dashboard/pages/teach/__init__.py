"""/teach: name some things, draw them, train and test, and write a model card."""

from dashboard.catalog import Page
from dashboard.pages.teach.card import project_card
from dashboard.pages.teach.model import project_facts
from dashboard.pages.teach.pictures import describe_project, examples, played
from dashboard.pages.teach.settings import FORM

PAGE = Page(
    __name__,
    FORM,
    model=played,
    model_facts=project_facts,
    describe_model=describe_project,
    card=project_card,
    fact_labels={
        "fewest_examples": "Fewest training drawings of one thing",
        "fewest_tests": "Fewest test drawings of one thing",
        "drawing_accuracy": "Test drawings right",
    },
    drawing=lambda values: (
        examples(values).on_paper if values.texts["picture"] == "examples" else ""
    ),
)
