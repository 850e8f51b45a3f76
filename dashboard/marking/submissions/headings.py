"""The header of a table that is no known export, and the columns that could have each use."""

import re
from collections.abc import Sequence

from dashboard.marking.submissions.found_links import LinkKind
from dashboard.marking.submissions.list_cells import ListCell, Sheet
from dashboard.marking.submissions.times import read_time

NAME_PART = re.compile(
    r"\b(?:(?:sur|first|last|given|family|fore|vor|nach|familien) ?names?|pr[eé]nom|(?:sobre|cog)"
    r"nome|apellidos?|(?:voor|achter)naam|(?:för|for|efter|etter)na[mv]n|(?:etu|suku)nimi|nazwisko"
    r"|příjmení|prenume|soyadı|фамилия|επώνυμο)\b|^[姓名]$"
)
NAME = re.compile(
    rf"{NAME_PART.pattern}|\b(?:(?:full)?names?|nom|nome|nombres?|naam|na[mv]n|nimi|imię|jméno|nume"
    r"|név|adı|имя|фио|όνομα|الاسم|اسم|שם|nama|tên)\b|姓名|氏名|名前|이름|성명"
)
OWN = re.compile(
    r"\b(?:what is|your|student|pupil|full|and|votre|ton|dein|ihr|tu|su|complet\w*)\b(?:['’]s)?"
)
STUDENT = re.compile(r"(?:student|pupil|team|élève|étudiant|alumn[oa]|estudiante|schüler)s?")
NOT_THE_STUDENT = re.compile(
    r"\b(?:user|file|link|url|id|number|e?mail|course|class|section|assignment|quiz|teacher|partner"
    r"|utilisateur|fichier|cours|usuario|archivo|curso)\b"
)
GROUP = re.compile(r"(?:your )?(?:section|class|group|period|classe|klasse|groupe|gruppe|grupo)")
OTHER_HEADING = re.compile(
    r"(?:(?:your|result|student|foldlab) ){0,2}"
    r"(?:links?|url|results?|lien|enlace|länk|ссылка|链接|リンク|id|e-?mail(?: address)?|timestamp)"
)
HANDED_IN = re.compile(r"submi|complet|finish|timestamp|remis|termin|abgabe|beendet|entrega")
NOT_HANDED_IN = re.compile(r"\bdue\b|deadline|birth|grad(?:e|ing)")

Columns = Sequence[Sequence[ListCell]]


def plain(heading: str) -> str:
    return heading[:100].casefold().replace("_", " ").strip(" :?*")


def _is_name_heading(text: str) -> bool:
    return bool(NAME.search(text)) and not NOT_THE_STUDENT.search(text)


def is_heading(text: str) -> bool:
    text = "" if "//" in text else plain(text)
    return _is_name_heading(text) or bool(STUDENT.fullmatch(text) or OTHER_HEADING.fullmatch(text))


def header_row(rows: Sheet, wanted: Sequence[str]) -> int:
    """Its number from 1, or 0 for none. `wanted` are the columns that were asked for by name.

    Without a sign that a row is a header, it is a student who has no link: nobody may vanish.
    """
    best = min(max(cell.kind for row in rows for cell in row), LinkKind.TRAINED)
    linked = ([cell for cell in row if cell.links and not cell.is_question] for row in rows)
    answers = [at for at, cells in enumerate(linked) if any(cell.kind >= best for cell in cells)]
    first = answers[0] if answers else 0
    link_at = next((at for at, cell in enumerate(rows[first]) if cell.links), 0)
    coded = [
        at
        for at, cell in enumerate(rows[first])
        if at < link_at or "@" in cell.text
        if all(re.search(r"[\d@]", rows[row][at].text) for row in answers[:50] or [0])
    ]
    names = {name.casefold() for name in wanted if not name.isdecimal()}

    def is_header(row: list[ListCell]) -> bool:
        if any(cell.links and not cell.words for cell in row):
            return False
        above_codes = "".join(row[at].text for at in coded) if row[link_at].text else ""
        is_known = any(is_heading(cell.text) or cell.text.casefold() in names for cell in row)
        return is_known or bool(above_codes and not re.search(r"[\d@]", above_codes))

    # A question in the header may quote a result, so the first row with one is looked at too.
    quotes = any(cell.before and cell.after for cell in rows[first])
    found = [at for at in range(first + (quotes or not answers)) if is_header(rows[at])]
    return 1 + max(found, key=lambda at: sum(bool(cell.text) for cell in rows[at]), default=-1)


def link_columns(columns: Columns) -> list[int]:
    """Those with the best kind of link. What every row repeats, such as a question, comes last."""
    merits = {}
    for at, column in enumerate(columns):
        if kinds := [cell.kind for cell in column if cell.links and not cell.is_question]:
            is_repeated = len(set(column)) == 1 and bool(column[0].before and column[0].after)
            merits[at] = not is_repeated, min(max(kinds), LinkKind.TRAINED)
    best = max(merits.values(), default=None)
    return [at for at, merit in merits.items() if merit == best]


def named_columns(header: Sequence[str]) -> list[list[int]]:
    """Each way in which the headings give a name: one column, or first names and last names."""
    texts = [plain(heading) for heading in header]
    named = [at for at, text in enumerate(texts) if _is_name_heading(text)]
    own = [at for at in named if not OWN.sub("", NAME.sub("", texts[at])).strip(" ,/&()")]
    if any(NAME_PART.search(texts[at]) for at in own):
        return [own]
    others = [at for at, text in enumerate(texts) if STUDENT.fullmatch(text)]
    return [[at] for at in own or named or others]


def columns_like_names(columns: Columns, free: Sequence[int], link_at: int) -> list[list[int]]:
    """The same, by what the `free` columns hold: words that differ from row to row."""
    words = {at: [cell.before for cell in columns[at] if not cell.is_question] for at in free}
    words = {at: [*filter(None, texts)] for at, texts in words.items()}
    words = {at: texts for at, texts in words.items() if any(map(str.isalpha, "".join(texts)))}
    # Single letters are a section or a grade, unless there is nothing else.
    words = {at: texts for at, texts in words.items() if max(map(len, texts)) > 1} or words
    most = max((len(set(texts)) for texts in words.values()), default=0)
    merits = {
        at: (2 * len(set(texts)) > most, at < link_at, not re.search(r"[\d@]", "".join(texts)))
        for at, texts in words.items()
    }
    best = [at for at, merit in merits.items() if merit == max(merits.values())]
    halves = [at for at in words if 2 * sum(map(str.istitle, words[at])) > len(columns[at])]
    halves = [at for at in halves if 2 * sum(" " in text for text in words[at]) < len(words[at])]
    is_split = len(halves) == 2 and halves[1] == halves[0] + 1 and {*best} <= {*halves}
    return [halves] if is_split else [[at] for at in best]


def time_columns(columns: Columns) -> list[int]:
    def is_time(cell: ListCell) -> bool:
        return not cell.text.isdecimal() and bool(read_time(cell.text).readings)

    samples = ([cell for cell in column if len(cell.text) > 1][:5] for column in columns)
    return [at for at, cells in enumerate(samples) if 2 * sum(map(is_time, cells)) > len(cells)]


def time_of_handing_in(header: Sequence[str], times: Sequence[int]) -> list[int]:
    """The only column of times, or the only one that is headed as such."""
    possible = [at for at in times if not NOT_HANDED_IN.search(plain(header[at]))]
    found = [at for at in possible if HANDED_IN.search(plain(header[at]))] or possible
    return found if len(found) == 1 else []
