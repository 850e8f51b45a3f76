"""The links in one student's file: text, a web page, a Word or OpenDocument file, RTF or PDF."""

import html
import io
import logging
import plistlib
import re
import zipfile
from contextlib import suppress
from typing import Any

from dashboard.marking.submissions.archives import DAMAGED, File, read_member
from dashboard.marking.submissions.found_links import FoundLink, LinkKind, set_aside
from dashboard.marking.submissions.list_cells import Cell, decoded
from dashboard.playback.messages import RefusedError
from dashboard.settings.forms import FORMS
from dashboard.settings.kinds import shorten
from dashboard.settings.links import path_of
from dashboard.tables.cells import MAX_BYTES, OLD_EXCEL, ZIP
from dashboard.tables.isolation import time_limit

TIME_LIMIT = 2  # seconds, so that one student's file does not use up the whole class's time
MAX_PAGES = 20  # of a PDF
TEXT_PARTS = re.compile(
    r"content\.xml|word/document\d?\.xml|xl/sharedStrings\.xml"
    r"|(?:ppt/slides|xl/worksheets)/\w+\.xml|(?:word|ppt/slides|xl/worksheets)/_rels/[\w.]+"
)
TAG = re.compile(r"<[^<>]*+>")
BREAK = re.compile(r"</(?:\w{1,9}:)?(?:p|h\d?|div|li|td|si|c|instrText)>|<(?:\w{1,9}:)?br\b", re.I)
ADDRESS = re.compile(r'(?:Target|xlink:href)="(http[^"]*+)"')
# Word keeps the part after # apart from the rest.
FIELD = re.compile(r'(HYPERLINK "[^"]*+)" \\{1,2}l "')
RTF_BREAK = re.compile(r"\\(?:par|line|cell|fldrslt)\b|\\\r?\n")
RTF_MARKUP = re.compile(r"(?<!\\)\\(?:[a-z]++-?\d*+ ?|\*|'\w\w)|[{}\r\n]")


def _without_markup(markup: str) -> str:
    """An editor can split a link over several tags."""
    return html.unescape(TAG.sub("", BREAK.sub(r"\n\n\g<0>", re.sub(r"&#(?=\d{8})", "", markup))))


def _office_text(content: bytes) -> str:
    archive = zipfile.ZipFile(io.BytesIO(content))
    parts = [it for it in archive.infolist() if TEXT_PARTS.fullmatch(it.filename)]
    if sum(part.file_size for part in parts) > MAX_BYTES:
        raise RefusedError
    xml = b"".join(read_member(archive, part) for part in parts).decode(errors="replace")
    return "\n\n".join([_without_markup(xml), *ADDRESS.findall(xml)])


def _pdf_text(content: bytes) -> str:
    from pypdf import PdfReader  # noqa: PLC0415

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        pages = PdfReader(io.BytesIO(content)).pages[:MAX_PAGES]
        notes = [note.get_object() for page in pages for note in page.annotations or ()]
        targets = "\n\n".join(str(it["/A"]["/URI"]) for it in notes if "/URI" in _action(it))
        if re.search(r"\.(?:end|diverged)$", targets, re.MULTILINE):  # text is far slower to read
            return targets
        return "\n\n".join([targets, "\n".join(page.extract_text() for page in pages)])
    except Exception:  # a damaged PDF can raise nearly anything
        raise RefusedError from None


def _action(note: Any) -> Any:
    return note["/A"] if "/A" in note else {}  # noqa: SIM401  `get` does not follow references


def _text(content: bytes) -> str:
    if content.startswith(ZIP):
        return _office_text(content)
    if content.startswith(b"%PDF"):
        return _pdf_text(content)
    if content.startswith(b"bplist"):  # a link dragged from Safari
        return str(plistlib.loads(content))
    if content.startswith(OLD_EXCEL):  # also an old Word file, whose text has 1 or 2 bytes a letter
        return re.sub(r"[^ -~]+", "\n\n", content.replace(b"\0", b"").decode("latin-1"))
    if content.startswith(rb"{\rtf"):
        return RTF_MARKUP.sub("", RTF_BREAK.sub(" ", content.decode("latin-1")))
    text = decoded(content)
    return f"{text}\n\n{_without_markup(text)}" if "</" in text else text.replace("\\n", "\n")


def _is_ours(link: FoundLink) -> bool:
    return link.kind > LinkKind.OTHER or path_of(link.text) in FORMS.keys() - {"/"}


def links_in(file: File) -> Cell:
    """The file's links to Foldlab as one cell, or a cell that says why there are none."""
    found: list[FoundLink] = []
    problem = file.problem or "is damaged, or too costly to read"
    if not file.problem:
        with suppress(*DAMAGED, MemoryError), time_limit(TIME_LIMIT):
            set_aside(FIELD.sub(r"\1#", _text(file.content)), found)
            problem = "has no Foldlab link"
    if links := tuple(filter(_is_ours, dict.fromkeys(found))):
        return Cell(shorten(max(links, key=lambda it: it.kind).text, 200), links=links)
    words = f"“{shorten(file.name, 80)}” {problem}."
    return Cell(words, problem=words)
