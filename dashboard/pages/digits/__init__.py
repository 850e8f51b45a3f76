"""/digits: it reads your handwriting."""

from dashboard.catalog import Page
from dashboard.settings.forms import WITH_SPACE

PAGE = Page(__name__, WITH_SPACE)
