"""/playground: the trainer, with every control."""

from dashboard.catalog import Page
from dashboard.settings.forms import PLAYGROUND

PAGE = Page(__name__, PLAYGROUND, for_worksheets=False)
