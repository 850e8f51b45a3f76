"""/attention: a task that a fixed window fails and one head solves, and then GPT-2."""

from dashboard.catalog import Page
from dashboard.pages.attention.model import attention_facts
from dashboard.pages.attention.pictures import describe_attention, picture_of, played
from dashboard.pages.attention.settings import FORM
from dashboard.scenes.drawn.pictures import trained_drawing

PAGE = Page(
    __name__,
    FORM,
    model=played,
    model_facts=attention_facts,
    describe_model=describe_attention,
    fact_labels={"owl_share": "The owl's share"},
    drawing=trained_drawing(picture_of),
)
