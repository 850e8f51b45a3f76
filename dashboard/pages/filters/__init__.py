"""/filters: one small neuron, moved across a picture. First by hand, and then learned."""

from dashboard.catalog import Page
from dashboard.pages.filters.model import filter_facts
from dashboard.pages.filters.pictures import any_picture, describe_filters, played
from dashboard.pages.filters.settings import FORM
from dashboard.scenes.drawn.pictures import trained_drawing

PAGE = Page(
    __name__,
    FORM,
    model=played,
    model_facts=filter_facts,
    describe_model=describe_filters,
    drawing=trained_drawing(any_picture),
)
