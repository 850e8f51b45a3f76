"""Links that a workbook keeps behind its cells' display text.

Readers of workbooks give only the text. So the workbook is copied with each such link written
after its cell's text, and the copy is read as usual.
"""

import io
import posixpath
import re
import zipfile
from xml.etree.ElementTree import Element, ParseError, SubElement, tostring

from defusedxml.ElementTree import fromstring

from dashboard.errors import RefusedError
from dashboard.marking.submissions.archives import DAMAGED
from dashboard.tables.cells import NOT_A_TABLE, checked_size

MAX_TAGS = 400_000  # in all the parts that are parsed here; each takes about 300 bytes
TOO_LARGE = "This workbook is too large for a class list. Keep just the list."
STRINGS = "xl/sharedStrings.xml"
ODS_SHEETS = "content.xml"
ODS_LINK = re.compile(rb'<text:a [^<>]{0,200}?xlink:href="([^"<]*+)"[^<>]*+>([^<]*+)</text:a>')
QUOTED = re.compile(r'"([^"]*+)"')
FIRST_ARGUMENT = re.compile(r'HYPERLINK\(((?:"[^"]*+"|[^",;)]++)*+)', re.IGNORECASE)


class _Workbook:
    def __init__(self, content: bytes) -> None:
        self.archive = zipfile.ZipFile(io.BytesIO(content))
        self.names = dict.fromkeys(self.archive.namelist())
        self._tags = 0
        self._strings: list[str] | None = None

    def parsed(self, name: str) -> Element:
        xml = self.archive.read(name) if name in self.names else b"<none/>"
        self._tags += xml.count(b"<") + xml.count(b'="') // 4
        if self._tags > MAX_TAGS:
            raise RefusedError(TOO_LARGE)
        root: Element = fromstring(xml)
        return root

    def text_of(self, cell: Element) -> str:
        value = cell.findtext("{*}v") or ""
        if cell.get("t") != "s":
            return value or _text_in(cell)
        if self._strings is None:
            self._strings = [_text_in(item) for item in self.parsed(STRINGS)]
        return self._strings[int(value)][:1000]


def _text_in(element: Element) -> str:
    return "".join(part.text or "" for part in element.iterfind(".//{*}t"))


def _targets(book: _Workbook, name: str, sheet: Element) -> dict[str, str]:
    """By cell. Excel keeps the part after # apart from the rest."""
    folder, file = posixpath.split(name)
    relations = book.parsed(f"{folder}/_rels/{file}.rels")
    addresses = {relation.get("Id"): relation.get("Target", "") for relation in relations}
    targets = {}
    for link in sheet.iterfind("{*}hyperlinks/{*}hyperlink"):
        relation = next((value for key, value in link.items() if key.endswith("}id")), None)
        # Each address is used once, so that the copy is no larger than what was read.
        address, location = addresses.pop(relation, ""), link.get("location")
        if address.startswith("http"):
            first_cell = link.get("ref", "").partition(":")[0]
            targets[first_cell] = f"{address}#{location}" if location else address
    return targets


def _in_formula(cell: Element) -> str:
    """A formula's strings hold 255 characters at most, so a link is several, joined with &."""
    argument = FIRST_ARGUMENT.search(cell.findtext("{*}f") or "")
    return "".join(QUOTED.findall(argument[1])) if argument else ""


def _with_links(book: _Workbook, name: str) -> bytes:
    sheet = book.parsed(name)
    targets = _targets(book, name, sheet)
    for cell in sheet.iterfind("{*}sheetData/{*}row/{*}c"):
        if target := targets.pop(cell.get("r", ""), "") or _in_formula(cell):
            text, namespace = f"{book.text_of(cell)} <{target}>", cell.tag.removesuffix("c")
            cell[:] = []
            cell.set("t", "inlineStr")
            SubElement(SubElement(cell, f"{namespace}is"), f"{namespace}t").text = text
    return tostring(sheet)


def with_links_shown(content: bytes) -> bytes:
    checked_size(content)
    if not content.startswith(b"PK"):  # only a zipped workbook has parts to look into
        return content
    copy = io.BytesIO()
    try:
        book = _Workbook(content)
        linked = {
            name: _with_links(book, name)
            for name in book.names
            if re.fullmatch(r"xl/worksheets/[^/]+\.xml", name)
            and b"hyperlink" in book.archive.read(name).lower()
        }
        if ODS_SHEETS in book.names:
            linked[ODS_SHEETS] = ODS_LINK.sub(rb"\2 &lt;\1&gt;", book.archive.read(ODS_SHEETS))
        if not linked:
            return content
        with zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for name in book.names:
                archive.writestr(name, linked.get(name) or book.archive.read(name))
    except RefusedError:
        raise
    except (*DAMAGED, ParseError, LookupError):
        raise RefusedError(NOT_A_TABLE) from None
    return copy.getvalue()
