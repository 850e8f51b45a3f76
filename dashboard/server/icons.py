"""The Bootstrap Icons that our sources name, as a style sheet. Their font is ten times the size."""

import re
from collections.abc import Iterable
from urllib.parse import quote

CREDIT = "/*! Bootstrap Icons, by The Bootstrap Authors. MIT licence. */\n"
NAMED = re.compile(r"""(?<=["'])[a-z0-9-]+(?=["'])|(?<=\bbi-)[a-z0-9-]+""")
SYMBOL = re.compile(r'<symbol [^>]*\bid="([^"]+)">(.*?)</symbol>')
SVG = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'>{}</svg>"


def _rules(name: str, shapes: str) -> str:
    image = quote(SVG.format(shapes.replace('"', "'")), safe=" '/:=,<>")
    return (
        f':root{{--bi-{name}:url("data:image/svg+xml,{image}")}}'
        f".bi-{name}{{--icon:var(--bi-{name})}}\n"
    )


def icon_styles(sprite: str, sources: Iterable[str]) -> str:
    """Each icon has a class and a property. `ui/css/icons.css` draws it.

    A source names one by a whole string, or after `bi-`. A name that is put together is not found.
    """
    named = {name for source in sources for name in NAMED.findall(source)}
    rules = [_rules(name, shapes) for name, shapes in SYMBOL.findall(sprite) if name in named]
    return CREDIT + "".join(rules)
