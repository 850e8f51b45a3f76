"""The stylesheets and scripts keep to what Safari 15.4, Chrome 100 and Firefox 115 know."""

import re

import pytest

from dashboard.server.static import own_sources

TOO_NEW = {
    "*.css": [
        r":has\(",
        r"@media[^{]*[<>]",  # range syntax
        r"@container|color-mix\(|light-dark\(|text-wrap:|subgrid",
        r"\d[dsl]v[hw]\b",
        r"^\s+(translate|rotate|scale):",
        r'content: "[^"]*" /',
        r"^\s+&",  # nesting
    ],
    "*.js": [
        r"\.reset\(\)",
        r"\.(toWellFormed|toSorted|toReversed|roundRect|groupBy)\(",
        r"\(\?<[=!]",
    ],
}


@pytest.mark.parametrize(("files", "pattern"), [(k, it) for k, v in TOO_NEW.items() for it in v])
def test_nothing_too_new_is_used(files, pattern):
    texts = own_sources(files)
    assert texts
    assert [name for name, text in texts.items() if re.search(pattern, text, re.MULTILINE)] == []
