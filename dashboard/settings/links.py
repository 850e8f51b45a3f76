"""Links in and out. Reading never fails: what cannot be used is replaced, with a notice.

An assignment's link begins with `assigned=1` and ends with `end=1`. So wherever it is cut, the
first is left to say that the last is missing. Neither is a setting, and a link may have neither.
"""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Annotated
from urllib.parse import parse_qsl, quote

from pydantic import Field

from dashboard.formats import shorten
from dashboard.settings.kinds import UnusableError
from dashboard.settings.setting import Form, Pairs, Values

MAX_CHARACTERS = 800_000
Link = Annotated[str, Field(max_length=MAX_CHARACTERS)]
TRACKING = re.compile(r"utm_.*|fbclid|gclid|msclkid|mc_[ce]id")
# Links that were copied from a lesson in 1.0.0 and 2.0.0 hold the sender's answers.
RETIRED = {"answers"}
ESCAPED_HASH = re.compile(
    r"%23(?=(?:weights|own|changes|task|text|work|test_key|drawings|tests|pool|words|purpose|failures)=)"
)
OWN_KEYS = ("own", "file", "columns", "positive")
SECRET = "test_key"
ASSIGNED, END, MARKER_VERSION = "assigned", "end", "1"
CUT_SHORT = (
    "This link was cut short: {}. Mail and chat programs do that to long links. "
    "Ask for it again, in a text file if need be."
)


def path_of(link: str) -> str:
    """The page that a link leads to, whatever host and prefix it has: "/xor", or "/"."""
    address = re.split("[?#]", link.strip(), maxsplit=1)[0]
    path = re.sub(r"^\w+://[^/]*", "", address)
    return "/" + path.rstrip("/").rpartition("/")[2].lower()


def with_hash(link: str) -> str:
    """Some programs escape the # that starts the fragment."""
    return link if "#" in link else ESCAPED_HASH.sub("#", link, count=1)


def pairs_of(link: str) -> Pairs:
    """The keys and values of the query, then of the fragment."""
    address, _, fragment = with_hash(link).strip().partition("#")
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
    if translation:
        return _read_foreign(form, link, *translation)
    pairs = pairs_of(link)
    values = read_pairs(form, (pair for pair in pairs if pair[0] not in {ASSIGNED, END}))
    return replace(values, refusal=_why_incomplete(form, dict(pairs)) or values.refusal)


def _why_incomplete(form: Form, given: dict[str, str]) -> str:
    if len(given) == 1 and any(setting.key == "result" for setting in form):
        ((key, text),) = given.items()
        if key and not text and ("result".startswith(key) or ASSIGNED.startswith(key)):
            return CUT_SHORT.format("its settings are missing")
    if ASSIGNED not in given:
        return ""
    if given[ASSIGNED].isdecimal() and given[ASSIGNED] != MARKER_VERSION:
        return (
            f"This assignment is in format {shorten(given[ASSIGNED])}, and this Foldlab reads "
            f"format {MARKER_VERSION}. Upgrade Foldlab to open it."
        )
    if not given.get(END, "").startswith(MARKER_VERSION):  # a sentence's end may follow
        return CUT_SHORT.format("the assignment's goal, locks or settings may be missing")
    return ""


def _read_foreign(form: Form, link: str, pairs: Pairs, notices: list[str]) -> Values:
    """The query may say how to show the fragment's experiment, unless it holds one of its own."""
    roles = {setting.key: setting.role for setting in form}
    query = {key: text for key, text in pairs_of(link.partition("#")[0]) if key in roles}
    if "result" in query or any(roles[key] != "view" for key in query):
        dropped = shorten(", ".join(key for key in query if key != "embed"), 200)
        notices = [f"The part after # is a whole experiment. Left out: {dropped}.", *notices]
        query = {key: text for key, text in query.items() if key == "embed"}
    values = read_pairs(form, (dict(pairs) | query).items())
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

    unused = (key for key in given if key not in texts and key not in RETIRED)
    if unknown := [shorten(key) for key in unused if not TRACKING.fullmatch(key)]:
        notices.append(f"This page has no setting called {shorten(', '.join(unknown), 200)}.")
    return checked(Values(form, texts, tuple(notices)))


def checked(values: Values) -> Values:
    """Settle the settings that clash, as far as the first refusal."""
    for check in values.form.checks:
        if not values.refusal:
            values = check(values)
    return values


def _escaped(text: str) -> str:
    """A mail program takes punctuation at the end for the sentence's, and not the link's."""
    escaped = quote(text, safe=",:;", errors="replace")
    if escaped.endswith((".", ",", ":", ";")):
        return f"{escaped[:-1]}%{ord(escaped[-1]):X}"
    return escaped


def _unused_keys(values: Values, keep_points: bool) -> tuple[str, ...]:
    in_a_pane = any("data:own" in values.texts.get(key, "") for key in ("b", "c", "values"))
    if values.texts.get("data") != "own" and not in_a_pane:
        return OWN_KEYS
    return ("own",) if values.texts.get("file") and not keep_points else ()


def without_secret(values: Values) -> Values:
    """For anything that may be passed on: a contest's test key is for the teacher alone."""
    return values.with_changes(**{SECRET: ""}) if SECRET in values.texts else values


def kept_back(values: Values) -> str:
    """What the page has and its link has not, as a fragment. The browser's history holds it."""
    keys = (*_unused_keys(values, keep_points=False), SECRET)
    return "&".join(f"{key}={_escaped(values.texts[key])}" for key in keys if values.texts.get(key))


def with_kept_back(link: str, kept: str) -> str:
    return f"{link}{'&' if '#' in link else '#'}{kept}" if kept else link


def write(
    values: Values, form: Form | None = None, *, keep_points: bool = False, assigned: bool = False
) -> str:
    """The link to these values, on their own page or another. Defaults are left out.

    So are own points that are not in use, or are so many that the link names their file instead.
    A request to the server has no file, so it needs `keep_points`.
    """
    form, unused = form or values.form, _unused_keys(values, keep_points)
    query: list[str] = []
    fragment: list[str] = []
    for setting in form:
        text = values.texts.get(setting.key, setting.default)
        if text != setting.default and setting.key not in unused:
            part = fragment if setting.inline is not None and len(text) > setting.inline else query
            part.append(f"{setting.key}={_escaped(text)}")
    if assigned:
        query.insert(0, f"{ASSIGNED}={MARKER_VERSION}")
        (fragment or query).append(f"{END}={MARKER_VERSION}")
    return (
        form.path
        + ("?" if query else "")
        + "&".join(query)
        + ("#" if fragment else "")
        + "&".join(fragment)
    )


def write_only(values: Values, keys: Collection[str], form: Form) -> str:
    """The link that has these settings alone, on the page of `form`, with any own points."""
    texts = {key: text for key, text in values.texts.items() if key in keys}
    return write(Values(form, texts), keep_points=True)
