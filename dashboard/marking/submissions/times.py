"""The times that forms and course sites export. One with a word that is not known is not read.

Month names, weekdays and words for p.m. are CLDR's, from Babel.

>>> read_time("jeudi 1 octobre 2026, 14:05").readings == read_time("2026/10/01 2:05 ÖS").readings
True
>>> list(read_time("13/01/2026 9:00").readings), read_time("2026/10/01 2:05 later").readings
(['day-first'], {})
"""

import pickle
import re
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import Field

from dashboard.marking.submissions.identity import Words
from dashboard.messages import Message

# Where each way of writing a date has its year, its month and its day.
WAYS = {"day-first": (2, 1, 0), "month-first": (2, 0, 1), "year-first": (0, 1, 2)}
EARLIEST, LONGEST = 2020, 70  # a year, and characters
WORD = re.compile(r"[\u4e00-\u9fff]|[^\d\s.,:/()+'’،\u200e\u200f\u061c\u4e00-\u9fff-]+")
CLOCK = re.compile(r"(?<!\d)(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?")
OFFSET = re.compile(r"(?<!\d)([+-])(\d\d?):?(\d\d)?\)?$")
ZONE = re.compile(r" (?:[A-Z]{2,3}[TZ]|UTC)$|(?<=\d)Z$")
ANY_LANGUAGE = {"am": "am", "pm": "pm"} | dict.fromkeys(
    ("t", "at", "gmt", "utc", "st", "nd", "rd", "th")
)
TOO_SHORT = {"narrow", "short"}  # CLDR's widths of a letter or two, as a calendar has them

Vocabulary = dict[str, Any]  # each word's month, or "am" or "pm", or None if it adds nothing


class Time(Message):
    text: Words = ""
    scale: Words = ""  # only times on one scale can be compared, such as those of one zone
    readings: dict[Words, float] = Field(default={}, max_length=3)  # seconds, in each of WAYS


def _names(tree: Any, key: object = None) -> list[tuple[object, str]]:
    if isinstance(tree, dict):
        widths = [(inner, branch) for inner, branch in tree.items() if inner not in TOO_SHORT]
        return [pair for inner, branch in widths for pair in _names(branch, inner)]
    return [(key, str(tree).casefold())] if isinstance(tree, str) else []


@cache
def _vocabularies(prefix: str) -> list[Vocabulary]:
    """Each locale's own file is read, as babel.Locale would keep all of them in memory."""
    from babel import localedata  # noqa: PLC0415

    languages: dict[str, Vocabulary] = {}
    for locale in localedata.locale_identifiers():
        if locale.startswith(prefix):
            data = pickle.loads(Path(localedata.resolve_locale_filename(locale)).read_bytes())
            known = languages.setdefault(locale.partition("_")[0], dict(ANY_LANGUAGE))
            kinds = "date_formats", "time_formats", "datetime_formats"
            patterns = " ".join(str(form) for kind in kinds for form in data.get(kind, {}).values())
            literals = re.sub(r"'([^']*)'|[A-Za-z{}]", r" \1 ", patterns).casefold()
            names: list[tuple[object, str]] = [(None, word) for word in WORD.findall(literals)]
            names += [(None, name) for _, name in _names(data.get("days"))]
            names += [pair for pair in _names(data.get("day_periods")) if pair[0] in {"am", "pm"}]
            names += _names(data.get("months"))
            for meaning, name in names:
                word = "".join(WORD.findall(name))
                known[word] = None if re.search(r"\d", name) else meaning or known.get(word)
    return list(languages.values())


def _meanings(words: list[str], known: Vocabulary) -> tuple[Any, ...] | None:
    """What the words say in one language, if it has them all. A name may be several words."""
    if not words:
        return ()
    for length in (4, 3, 2, 1):
        if (name := "".join(words[:length])) in known:
            rest = _meanings(words[length:], known)
            return None if rest is None else (*filter(None, [known[name]]), *rest)
    return None


def _understood(words: list[str]) -> tuple[Any, ...] | None:
    """In English if that will do, and otherwise only if every language that fits agrees."""
    if (meanings := _meanings(words, ANY_LANGUAGE)) is not None:
        return meanings
    for prefix in ("en", ""):
        if found := {_meanings(words, known) for known in _vocabularies(prefix)} - {None}:
            return found.pop() if len(found) == 1 else None
    return None


def read_time(text: str) -> Time:
    """A number is taken for an upload's, or a spreadsheet's count of days: both are in order."""
    unread = Time(text=text)
    if re.fullmatch(r"[0-9]{1,15}|4[0-9]{4}\.[0-9]{1,15}", text):
        return Time(text=text, scale="number", readings=dict.fromkeys(WAYS, float(text)))
    if len(text) > LONGEST or len(re.findall(r"\d+", text)) < 2:
        return unread
    rest, offset, scale = ZONE.sub("", text), 0, "".join(ZONE.findall(text)).strip()
    if clock := CLOCK.search(rest):
        after = rest[clock.end() :]
        if zone := OFFSET.search(after):
            offset = int(f"{zone[1]}60") * (60 * int(zone[2]) + int(zone[3] or 0))
        scale = "UTC" if zone or scale in {"Z", "GMT"} else scale
        rest = f"{rest[: clock.start()]} {OFFSET.sub('', after)}"
    meanings = _understood(WORD.findall(rest.casefold()))
    months = [meaning for meaning in meanings or () if isinstance(meaning, int)]
    numbers = [int(number) for number in re.findall(r"\d+", rest)]
    numbers[1:1] = months
    numbers += [int(part or 0) for part in clock.groups()] if clock else []
    if meanings is None or len(months) > 1 or len(numbers) not in ({6} if clock else {3, 5, 6}):
        return unread
    if {"am", "pm"}.intersection(meanings):
        if len(meanings) - len(months) > 1 or len(numbers) == 3 or numbers[3] > 12:
            return unread
        numbers[3] = numbers[3] % 12 + (12 if "pm" in meanings else 0)
    only = "year-first" if numbers[0] > 99 else ""
    only = only or ("day-first" if months or re.match(r"\s*\d+\.", rest) else "")
    readings: dict[str, float] = {}
    for way in WAYS:
        year, month, day = (numbers[at] for at in WAYS[only or way])
        year += 2000 if year < 100 else 0
        with suppress(ValueError, OverflowError):
            hour, minute, second, *_ = *numbers[3:], 0, 0, 0
            moment = datetime(year, month, day, hour, minute, second, tzinfo=UTC)
            readings |= {way: moment.timestamp() - offset} if year >= EARLIEST else {}
    return Time(text=text, scale=scale if len(numbers) > 3 else "day", readings=readings)
