"""A dense network that trains beside a lesson, as on /shapes. The lesson picks the controls."""

from dashboard.catalog import Page
from dashboard.settings.forms import TRAINER

PAGE = Page(__name__, TRAINER)
