"""One small table, and ways of saving it."""

import io

import numpy as np
import openpyxl


def measured(count):
    random = np.random.RandomState(count)
    return [
        [
            round(170 + 12 * (n % 2) + 5 * random.randn(), 1),
            round(1200 + 90 * random.randn(), 2),
            n % 2,
        ]
        for n in range(count)
    ]


def as_text(rows, separator=",", header=("größe", "mass", "kind"), end="\n"):
    return "".join(separator.join(map(str, row)) + end for row in [*[header] * bool(header), *rows])


def as_workbook(*sheets):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(stream)
    return stream.getvalue()
