"""The times that forms and course sites export, as numbers that can be compared.

01/02/2026 can be read in two ways, so every time has two readings: day first, and month first.

>>> readings("jeudi 1 octobre 2026, 14:05") == readings("2026/10/01 2:05:00 PM")
True
>>> readings("13/01/2026 9:00")[1] is None
True
"""

import re
from datetime import UTC, datetime

# How each month begins in English, French, German, Spanish, Portuguese, Italian, Dutch, the
# Scandinavian languages, Polish, Russian and Turkish.
MONTHS = (
    "jan|ene|gen|sty|янв|oca", "feb|f[eé]v|lut|фев|şub", "mar(?!ras)|mär|maa(?!l)|mrt|мар",
    "apr|avr|abr|kwi|апр|nis", "ma[yigj]|mei|ма[йя]", "jun|juin|giu|cze|июн|haz",
    "jul|juil|lug|lip|июл|tem", "aug|ao[uû]|ago|sie|авг|ağu", "se[pt]|wrz|сен|eyl",
    "o[ckut]t|paź|окт|eki", "nov|lis|ноя|kas", "d[eé][czs]|dic|gru|дек|ara",
)  # fmt: skip
ORDINAL, WORD = r"(?:st|nd|rd|th|er|\.)?", r"(?P<month>[^\W\d]+)\.?"
DATES = [
    re.compile(rf"(?<![\w:]){pattern}(?![\d:])")
    for pattern in (
        r"(?P<year>\d{4}) ?[-/.年년] ?(?P<month>\d\d?) ?[-/.月월] ?(?P<day>\d\d?)",
        r"(?P<day>\d\d?)(?P<mark>[-/.]) ?(?P<month>\d\d?)(?P=mark) ?(?P<year>\d{4}|\d\d)",
        rf"(?P<day>\d\d?){ORDINAL}[ -](?:de )?{WORD},?[ -](?:de )?(?P<year>\d{{4}}|\d\d)",
        rf"{WORD} (?P<day>\d\d?){ORDINAL},? (?P<year>\d{{4}})",
    )
]
CLOCK = re.compile(r"(\d\d?) ?[:.h时時] ?(\d\d)(?:[:.](\d\d))?")
MORNING = re.compile(r"(?<![a-z])a\.? ?m\b(?! ?\d)|上午|午前|오전")
AFTERNOON = re.compile(r"(?<![a-z])p\.? ?m\b|下午|午後|오후")
OFFSET = re.compile(r"([+-])(\d\d?):?(\d\d)?\)?$")
LONGEST = 70  # characters

Readings = tuple[float | None, float | None]
NO_TIME: Readings = None, None


def _midnight(year: int, month: int, day: int) -> float | None:
    try:
        return datetime(year + 2000 * (year < 100), month, day, tzinfo=UTC).timestamp()
    except ValueError:
        return None


def _seconds(text: str) -> int:
    """Since midnight. A zone counts if it is given as an offset."""
    if not (clock := CLOCK.search(text)):
        return 0
    hours, minutes, seconds = (int(part or 0) for part in clock.groups())
    if AFTERNOON.search(text):
        hours = hours % 12 + 12
    elif MORNING.search(text):
        hours %= 12
    if zone := OFFSET.search(text, clock.end()):
        minutes -= int(f"{zone[1]}1") * (60 * int(zone[2]) + int(zone[3] or 0))
    return 3600 * hours + 60 * minutes + seconds


def _month(text: str) -> int:
    if text.isdecimal():
        return int(text)
    return next((number for number, it in enumerate(MONTHS, 1) if re.match(it, text)), 0)


def readings(text: str) -> Readings:
    """Seconds since 1970, or None for a reading that gives no date."""
    if len(text) > LONGEST:
        return NO_TIME
    text = " ".join(text.lower().split())
    for found in filter(None, (pattern.search(text) for pattern in DATES)):
        year, month, day = int(found["year"]), _month(found["month"]), int(found["day"])
        first = second = _midnight(year, month, day)
        if found.groupdict().get("mark") in {"/", "-"}:  # with full stops, the day is first
            second = _midnight(year, day, month)
        if first or second:
            seconds = _seconds(f"{text[: found.start()]} {text[found.end() :]}")
            return first and first + seconds, second and second + seconds
    return NO_TIME
