"""A worksheet that has no picture."""

from dashboard.catalog import Page
from dashboard.settings.setting import Form

PAGE = Page(__name__, Form("", ()))
