"""/start: a line by hand, a line that learns, one neuron, and a network that reads digits."""

from dashboard.catalog import Page
from dashboard.pages.start.model import crate_picture, describe_start, start_facts
from dashboard.pages.start.settings import START
from dashboard.scenes.apples.top_view import apple_drawing
from dashboard.settings.setting import Form

PAGE = Page(
    __name__,
    Form("", START),
    facts=start_facts,
    describe=describe_start,
    picture=lambda values: crate_picture(values).model,
    drawing=lambda values: apple_drawing(crate_picture(values)),
)
