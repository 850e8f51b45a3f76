"""Workbooks written by hand, among them small files that cost a great deal to read."""

import io
import zipfile
from collections.abc import Iterable, Sequence

import openpyxl


def workbook(sheet_data: str, sheets: int = 1) -> bytes:
    """Each sheet holds this XML."""
    book, empty, filled = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    for _ in range(sheets - 1):
        book.create_sheet()
    book.save(empty)
    namespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    sheet = f'<worksheet xmlns="{namespace}"><sheetData>{sheet_data}</sheetData></worksheet>'
    with (
        zipfile.ZipFile(empty) as source,
        zipfile.ZipFile(filled, "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        for name in source.namelist():
            copy.writestr(name, sheet if "worksheets/sheet" in name else source.read(name))
    return filled.getvalue()


def rows_xml(rows: Iterable[Sequence[float]]) -> str:
    return "".join(f"<row>{''.join(f'<c><v>{it}</v></c>' for it in row)}</row>" for row in rows)


def endless_row() -> bytes:
    return workbook(f"<row>{'<c/>' * 7_400_000}</row>")


def formatted_last_cell(rows: Iterable[Sequence[float]]) -> bytes:
    return workbook(rows_xml(rows) + '<row r="1048576"><c r="A1048576" s="0"/></row>', sheets=10)


def far_corners() -> bytes:
    far = '<row r="1000000"><c r="Z1000000"><v>1</v></c></row>'
    return workbook(rows_xml([[1, 2, 0]]) + far)


def too_many_cells(seed: int) -> bytes:
    """It fills the reader's memory bit by bit, where `far_corners` asks for it all at once."""
    return workbook(rows_xml([[seed, *[1] * 36]] * 50_000))
