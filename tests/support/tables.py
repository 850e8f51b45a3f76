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


def wide(count, inputs, classes=10):
    """Numbers with all their digits."""
    x = np.random.RandomState(count).randn(count, inputs).tolist()
    rows = [[it + n % classes for it in row] + [f"k{n % classes}"] for n, row in enumerate(x)]
    return as_text(rows, header=(*(f"m{n}" for n in range(inputs)), "kind"))


def mixed(count):
    rows = [
        [n, a, ("red", "green", "blue")[n % 3], ("no", "yes")[c], n * n % 7 + 1, b]
        for n, (a, b, c) in enumerate(measured(count))
    ]
    return as_text(rows, header=("id", "size", "colour", "ripe", "stars", "price"))
