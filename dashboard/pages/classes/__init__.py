"""/classes: more than two answers."""

from dataclasses import replace

from dashboard.catalog import Page
from dashboard.pages.classes.settings import SCORES
from dashboard.settings.forms import WITH_SPACE

PAGE = Page(__name__, replace(WITH_SPACE, settings=(*WITH_SPACE, *SCORES)))
