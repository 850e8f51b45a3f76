"""Small ZIPs and PDFs, such as students hand in."""

import io
import zipfile
from collections.abc import Mapping

from pypdf import PdfWriter
from pypdf.annotations import Link
from pypdf.generic import ContentStream, DictionaryObject, NameObject, PdfObject


def zipped(files: Mapping[str, str | bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return saved.getvalue()


def pdf(text: str = "", link: str = "") -> bytes:
    """The text is in lines of 60 letters."""
    writer, saved = PdfWriter(), io.BytesIO()
    page = writer.add_blank_page(600, 800)

    def named(**entries: PdfObject) -> DictionaryObject:
        return DictionaryObject({NameObject(f"/{key}"): it for key, it in entries.items()})

    font = named(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    page[NameObject("/Resources")] = named(Font=named(F=font))
    lines = "".join(f"({text[at : at + 60]}) Tj 0 -14 Td " for at in range(0, len(text), 60))
    stream = ContentStream(None, None)
    stream.set_data(f"BT /F 10 Tf 20 700 Td {lines}ET".encode())
    page.replace_contents(stream)
    if link:
        writer.add_annotation(0, Link(rect=(0, 0, 9, 9), url=link))
    writer.write(saved)
    return saved.getvalue()
