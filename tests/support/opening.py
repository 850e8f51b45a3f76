"""Opening a link without a browser."""

from dashboard.catalog import forms
from dashboard.settings import links
from dashboard.settings.presets import open_link


def opened(link):
    return open_link(forms()[links.path_of(link)], link)


def read(link):
    """The link's own settings, without those that its step would set."""
    return links.read(forms()[links.path_of(link)], link)
