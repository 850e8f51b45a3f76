"""/words: guess the next letter, by counts and then by a network, and write with it."""

from dashboard.catalog import Page
from dashboard.pages.words.model import word_facts
from dashboard.pages.words.pictures import describe_words, picture_of, played
from dashboard.pages.words.settings import FORM
from dashboard.scenes.drawn.pictures import trained_drawing

PAGE = Page(
    __name__,
    FORM,
    model=played,
    model_facts=word_facts,
    describe_model=describe_words,
    drawing=trained_drawing(picture_of),
)
