"""Names, comments and times, as people type them and as pages show them."""

import re
import unicodedata
from datetime import UTC, datetime, tzinfo
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import BeforeValidator, Field

from dashboard.course.hand_ins import MAX_NAME
from dashboard.errors import RefusedError

UNSTORABLE = re.compile("[\0\ud800-\udfff]")  # PostgreSQL refuses these
JOINERS = "\u200c\u200d"  # invisible, and part of the spelling in Persian and other scripts


def _storable(text: object) -> object:
    return UNSTORABLE.sub("\ufffd", text) if isinstance(text, str) else text


# The limits that users are told of are checked later, so that they get their own messages.
Text = Annotated[str, Field(max_length=200_000), BeforeValidator(_storable)]


def tidy_name(typed: str, whose: str = "A name") -> str:
    """Without the invisible characters by which one name could pass for another."""
    words = " ".join(unicodedata.normalize("NFC", typed).split())
    shown = (
        letter
        for letter in words
        if letter in JOINERS or unicodedata.category(letter) not in {"Cc", "Cf"}
    )
    name = " ".join("".join(shown).split())
    if not any(map(str.isalnum, name)):
        raise RefusedError(f"{whose} needs at least one letter or digit.")
    if len(name) > MAX_NAME:
        raise RefusedError(f"{whose} can have {MAX_NAME} characters at most.")
    return name


def folded(name: str) -> str:
    """Equal for two names that are the same but for capitals."""
    return (
        unicodedata.normalize("NFKC", name).casefold().translate(dict.fromkeys(map(ord, JOINERS)))
    )


def _zone(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return UTC


def read_time(typed: str, zone: str) -> float | None:
    """From a date-and-time box, in the browser's time zone.

    >>> read_time("2030-01-01T01:00", "Europe/Paris"), read_time("", "UTC")
    (1893456000.0, None)
    """
    if not typed:
        return None
    try:
        moment = datetime.fromisoformat(typed).replace(tzinfo=_zone(zone))
    except ValueError:
        moment = None
    if not (moment and 2000 <= moment.year <= 2100):
        raise RefusedError("The due time must be a date and a time, from 2000 to 2100.")
    return moment.timestamp()


def local(seconds: float, zone: str) -> datetime:
    return datetime.fromtimestamp(seconds, _zone(zone))


def time_in_words(seconds: float, zone: str) -> str:
    """
    >>> time_in_words(1893456000, "Europe/Paris"), time_in_words(1893456000, "Nowhere")
    ('Tuesday 1 January, 01:00', 'Tuesday 1 January, 00:00 UTC')
    """
    moment = local(seconds, zone)
    return f"{moment:%A} {moment.day} {moment:%B, %H:%M}" + (" UTC" if moment.tzinfo is UTC else "")


def date_in_words(seconds: float, zone: str) -> str:
    moment = local(seconds, zone)
    return f"{moment.day} {moment:%B %Y}"


def iso_time(seconds: float | None) -> str:
    """For files."""
    return "" if seconds is None else f"{local(seconds, ''):%Y-%m-%dT%H:%M:%SZ}"
