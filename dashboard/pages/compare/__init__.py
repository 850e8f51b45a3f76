"""/compare: runs side by side."""

from dashboard.catalog import Page
from dashboard.settings.forms import COMPARE

PAGE = Page(__name__, COMPARE, for_worksheets=False)
