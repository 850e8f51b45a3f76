"""A first choice of a table's header and its columns' uses. The teacher can change each.

Links are found by what the cells hold, in any language. So are names, unless a heading says.
"""

import re
from collections.abc import Sequence

from dashboard.marking.submissions.found_links import LinkKind
from dashboard.marking.submissions.list_cells import Cell, Sheet
from dashboard.marking.submissions.times import readings

NAME_WORD = re.compile(
    r"\b(?:(?:sur|first|last|full|fore|vor|nach|familien)?names?|(?:pr[eé])?nom|(?:sobre|cog)?nome"
    r"|nombres?|apellidos?|(?:voor|achter)?naam|(?:för|for|efter|etter)?na[mv]n|(?:etu|suku)?nimi"
    r"|imię|nazwisko|jméno|příjmení|(?:pre)?nume|név|(?:soy)?adı|имя|фамилия|фио|όνομα|επώνυμο"
    r"|الاسم|اسم|שם|nama|tên)\b|姓名|氏名|名前|이름|성명|^[姓名]$"
    r"|^(?:student|pupil|team|élève|étudiant|alumn[oa]|estudiante|schüler|aluno|leerling)s?$"
)
NOT_A_PERSON = re.compile(
    r"\b(?:user|file|link|url|id|number|e?mail|group|course|class|section|assignment|quiz|teacher"
    r"|utilisateur|fichier|groupe|cours|usuario|archivo|grupo|curso)\b"
)
WHOLE_NAME = re.compile(r"full|complet|vollständig|volledig")
OTHER_HEADING = re.compile(
    r"(?:(?:your|result|student|foldlab) ){0,2}"
    r"(?:links?|url|results?|lien|enlace|länk|ссылка|链接|リンク|id|e-?mail(?: address)?|timestamp)"
)
HANDED_IN = re.compile(
    r"submi|complet|finish|timestamp|remis|termin|abgabe|beendet|entrega|finaliz"
)
NOT_HANDED_IN = re.compile(r"\bdue\b|deadline|cut-?off|allow|birth|grad(?:e|ing)|limite|fällig")
CODE = re.compile(r"\S*@\S*|\S*\d\S*|[\W\d]*\d.{0,6}")  # an e-mail address, an id or a time


def _plain(cell: Cell) -> str:
    return "" if cell.links else cell.text[:100].casefold().replace("_", " ").strip(" :?*")


def is_name_heading(cell: Cell) -> bool:
    return bool(NAME_WORD.search(text := _plain(cell))) and not NOT_A_PERSON.search(text)


def is_heading(cell: Cell) -> bool:
    return is_name_heading(cell) or bool(OTHER_HEADING.fullmatch(_plain(cell)))


def _is_code(cell: Cell) -> bool:
    return not cell.links and len(cell.text) < 80 and bool(CODE.fullmatch(cell.text))


def header_row(rows: Sheet, wanted: Sequence[str]) -> int:
    """Its number from 1, or 0 for none. `wanted` are the columns that were asked for by name.

    Without a sign that a row is a header, it is a student who has no link: nobody may vanish.
    """
    best = min(max(cell.kind for row in rows for cell in row), LinkKind.TRAINED)
    answers = [
        number
        for number, row in enumerate(rows)
        if any(cell.links and cell.kind >= best and not cell.is_question for cell in row)
    ]
    first = answers[0] if answers else 0
    body = [rows[number] for number in answers[:50]]
    link_at = next((at for at, cell in enumerate(rows[first]) if cell.links), 0)
    coded = [
        at
        for at, cell in enumerate(rows[first])
        if body and (at < link_at or "@" in cell.text) and all(_is_code(row[at]) for row in body)
    ]
    names = {name.casefold() for name in wanted if not name.isdecimal()}

    def is_header(row: list[Cell]) -> bool:
        if any(cell.links and not cell.words for cell in row):
            return False
        above_codes = [row[at] for at in coded if row[at].text]
        return (
            any(is_heading(cell) or cell.text.casefold() in names for cell in row)
            or (bool(above_codes and row[link_at].text) and not any(map(_is_code, above_codes)))
        )  # fmt: skip

    # A question in the header may quote a result, so the first row with one is looked at too.
    quotes = any(cell.before and cell.after for cell in rows[first])
    found = [number for number in range(first + (quotes or not answers)) if is_header(rows[number])]
    widest = max(found, key=lambda at: sum(bool(cell.text) for cell in rows[at]), default=-1)
    return widest + 1


def link_columns(columns: Sequence[Sequence[Cell]], has_header: bool) -> list[int]:
    """The column with the most different results, and any other in which students gave some."""

    def answers(column: Sequence[Cell]) -> list[Cell]:
        linked = [cell for cell in column if cell.links and not cell.is_question]
        is_repeated = len(column) > 1 and len(set(column)) == 1
        return [] if is_repeated and column[0].before and column[0].after else linked

    def merit(at: int) -> tuple[int, ...]:
        links = {link for cell in found[at] for link in cell.links}
        counts = (sum(link.kind >= least for link in links) for least in reversed(LinkKind))
        return (*list(counts)[1:], at)

    found = {at: cells for at, column in enumerate(columns) if (cells := answers(column))}
    if not found:
        return []
    best, least = max(found, key=merit), LinkKind.OVERSIZED if has_header else LinkKind.TRAINED
    varied = [at for at in found if len(set(columns[at])) > 1]
    return sorted({best, *(at for at in varied if any(cell.kind >= least for cell in found[at]))})


def named_columns(header: Sequence[Cell]) -> list[int]:
    """Those that are headed as names. A whole name is preferred to its parts."""
    named = [at for at, cell in enumerate(header) if is_name_heading(cell)]
    return [at for at in named if WHOLE_NAME.search(_plain(header[at]))][:1] or named


def name_columns(
    header: Sequence[Cell], columns: Sequence[Sequence[Cell]], links: Sequence[int]
) -> list[int]:
    if named := named_columns(header):
        return named
    words = {
        at: [cell.before for cell in column if cell.before and not cell.is_question]
        for at, column in enumerate(columns)
        if at not in links or not header[at].text
    }
    words = {at: texts for at, texts in words.items() if any(map(str.isalnum, "".join(texts)))}
    most = max((len(set(texts)) for texts in words.values()), default=0)

    def likeness(at: int) -> int:
        """Letters alone are most like a name; then an e-mail address; then letters with digits."""
        text = "".join(words[at])
        has_letters = sum(map(str.isalpha, text)) > sum(map(str.isdigit, text))
        return 2 if "@" in text else has_letters * (1 if re.search(r"\d", text) else 3)

    def merit(at: int) -> tuple[int, ...]:
        """Names differ from row to row, and come before the link or have capitals."""
        is_varied = 2 * len(set(words[at])) > most
        is_before_link = at <= min(links, default=0) or 0 in links
        has_capitals = all(text.istitle() for text in words[at])
        return is_varied, likeness(at) > 0, is_before_link or has_capitals, likeness(at), -at

    def is_part(at: int) -> bool:
        """Whether it could hold first names or last names."""
        texts = words.get(at, [])
        single = sum(" " not in text and not text.islower() for text in texts)
        return 2 * single > len(columns[0]) and likeness(at) == 3

    if not words:
        return []
    best = max(words, key=merit)
    beside = [at for at in (best + 1, best - 1) if is_part(best) and is_part(at)]
    return sorted([best, *beside[:1]])


def time_columns(header: Sequence[Cell], rows: Sheet) -> list[int]:
    """The one that says when these rows were handed in, if any does."""
    found = {
        at: {row[at].text for row in rows}
        for at, cell in enumerate(header)
        if not NOT_HANDED_IN.search(_plain(cell))
        and 2 * sum(any(readings(row[at].text)) for row in rows[:20]) > len(rows[:20])
    }

    def merit(at: int) -> tuple[bool, ...]:
        has_clock = any(":" in text for text in found[at])
        return bool(HANDED_IN.search(_plain(header[at]))), len(found[at]) > 1, has_clock

    return [max(found, key=merit)] if found else []
