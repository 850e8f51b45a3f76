"""Links in and out. Reading never fails: what cannot be used is replaced, with a notice."""

import re
from collections.abc import Iterable
from dataclasses import replace
from urllib.parse import parse_qsl, quote

from dashboard.settings.kinds import UnusableError, shorten
from dashboard.settings.setting import Form, Pairs, Values

MAX_CHARACTERS = 300_000
TRACKING = re.compile(r"utm_.*|fbclid|gclid|msclkid|mc_[ce]id")


def path_of(link: str) -> str:
    """The page that a link leads to, whatever host and prefix it has: "/xor", or "/"."""
    address = re.split("[?#]", link.strip(), maxsplit=1)[0]
    path = re.sub(r"^\w+://[^/]*", "", address)
    return "/" + path.rstrip("/").rpartition("/")[2].lower()


def pairs_of(link: str) -> Pairs:
    """The keys and values of the query, then of the fragment."""
    address, _, fragment = link.strip().partition("#")
    text = address.partition("?")[2] + ("&" + fragment if "=" in fragment else "")
    text = text.replace("&amp;", "&").replace("\\&", "&")  # as copied from HTML or LaTeX
    text = text.encode(errors="replace").decode()
    return [(key.strip().lower(), value) for key, value in parse_qsl(text, keep_blank_values=True)]


def read(form: Form, link: str) -> Values:
    if len(link) > MAX_CHARACTERS:
        return read_pairs(form, []).with_changes(
            f"The link is longer than {MAX_CHARACTERS:,} characters, so none of it was used."
        )
    translation = form.foreign and form.foreign(link)
    if not translation:
        return read_pairs(form, pairs_of(link))
    pairs, notices = translation
    keys = {setting.key for setting in form}
    own = {key: text for key, text in pairs_of(link.partition("#")[0]) if key in keys}
    values = read_pairs(form, (dict(pairs) | own).items())
    return replace(values, notices=(*notices, *values.notices))


def read_pairs(form: Form, pairs: Iterable[tuple[str, str]]) -> Values:
    given: dict[str, str] = {}
    repeated = set()
    for key, text in pairs:
        if given.get(key, text) != text:
            repeated.add(key)
        given[key] = text

    texts, notices = {}, []
    for setting in form:
        key = setting.key
        if key in repeated:
            notices.append(f"{key} is in the link more than once. The last one is used.")
        try:
            texts[key] = setting.kind.normalise(given[key]) if key in given else setting.default
        except UnusableError as error:
            texts[key] = setting.default if error.nearest is None else error.nearest
            used = shorten(texts[key]) or "none"
            notices.append(f"{key}: “{shorten(given[key])}” {error}. Using {used}.")

    if unknown := [shorten(k) for k in given if k not in texts and not TRACKING.fullmatch(k)]:
        notices.append(f"This page has no setting called {shorten(', '.join(unknown), 200)}.")
    values = Values(form, texts, tuple(notices))
    for check in form.checks:
        values = check(values)
    return values


def write(values: Values, form: Form | None = None) -> str:
    """The link to these values, on their own page or another. Defaults are left out."""
    form = form or values.form
    query: list[str] = []
    fragment: list[str] = []
    for setting in form:
        text = values.texts.get(setting.key, setting.default)
        if text != setting.default:
            part = fragment if setting.inline is not None and len(text) > setting.inline else query
            part.append(f"{setting.key}={quote(text, safe=',:;')}")
    return (
        form.path + "?" * bool(query) + "&".join(query) + "#" * bool(fragment) + "&".join(fragment)
    )
