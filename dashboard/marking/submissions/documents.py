"""The links in one student's file. anydoc reads Office, OpenDocument and RTF, and pypdf PDF."""
# ruff: noqa: PLC0415

import io
import json
import logging
import os
import plistlib
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import Pipe
from typing import Any

from dashboard.catalog import forms
from dashboard.formats import shorten
from dashboard.marking.submissions.archives import File
from dashboard.marking.submissions.found_links import FoundLink, LinkKind, set_aside
from dashboard.marking.submissions.hyperlinks import with_links_shown
from dashboard.marking.submissions.list_cells import TIME_LIMIT, ListCell, decoded, page_text
from dashboard.settings.links import path_of
from dashboard.tables.cells import MAX_BYTES, OLD_EXCEL, ZIP
from dashboard.tables.isolation import time_limit

MAX_PAGES = 20  # of a PDF
# The attributes under which the parts of anydoc's document hold other parts.
INNER = "text", "content", "blocks", "notes", "list", "items", "table", "grid", "cell"


def _text_of(part: Any) -> str:
    """The text in JSON, a property list or a document. A link may be split over runs of text."""
    if isinstance(part, str | list):
        return part if isinstance(part, str) else "".join(map(_text_of, part))
    if isinstance(part, dict):
        return "".join(f"{_text_of(value)}\n\n" for value in part.values())
    inner = "".join(_text_of(getattr(part, name)) for name in INNER if getattr(part, name, None))
    if target := getattr(part, "target", None):
        return f"{inner} {target.value} "
    return inner if getattr(part, "kind", "") in {"text", "anchor"} else f"{inner}\n"


def _pdf_text(content: bytes) -> str:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    pages: Any = PdfReader(io.BytesIO(content)).pages[:MAX_PAGES]
    notes = [note.get_object() for page in pages for note in page.annotations or ()]
    actions = [note["/A"] for note in notes if "/A" in note]
    targets = [str(action["/URI"]) for action in actions if "/URI" in action]
    if any(target.endswith((".end", ".diverged")) for target in targets):  # text is far slower
        return "\n\n".join(targets)
    return "\n\n".join([*targets, "\n".join(page.extract_text() for page in pages)])


def _in_own_process(read: Callable[[], str]) -> str:
    """Compiled code cannot be interrupted, and ends its process if memory runs out."""
    if not hasattr(os, "fork"):
        return read()
    ours, theirs = Pipe(duplex=False)
    if not (child := os.fork()):
        try:
            signal.setitimer(signal.ITIMER_PROF, TIME_LIMIT)
            theirs.send(read()[:MAX_BYTES])
        finally:
            os._exit(0)
    theirs.close()
    try:
        return str(ours.recv())
    finally:
        ours.close()
        os.waitpid(child, 0)


def _text(file: File) -> str:
    content = file.content
    if content.startswith((ZIP, OLD_EXCEL, rb"{\rtf")):
        from anydoc import to_document

        return _in_own_process(lambda: _text_of(to_document(with_links_shown(content))))
    if content.startswith(b"%PDF"):
        return _pdf_text(content)
    if file.suffix == ".webloc":
        return _text_of(plistlib.loads(content))
    text = decoded(content)
    if file.suffix == ".ipynb":
        return _text_of(json.loads(text))
    return f"{page_text(text)}\n\n{text}" if "</" in text else text


def links_in(file: File) -> ListCell:
    """The file's links to Foldlab as one cell, or a cell that says why there are none."""
    found: list[FoundLink] = []
    problem = file.problem or "is damaged, or too costly to read"
    if not file.problem:
        with suppress(Exception), time_limit(TIME_LIMIT):  # a damaged file can raise anything
            set_aside(_text(file), found)
            problem = "has no Foldlab link"
    pages = forms().keys() - {"/"}
    ours = [link for link in found if link.kind > LinkKind.OTHER or path_of(link.text) in pages]
    if links := tuple(dict.fromkeys(ours)):
        return ListCell(shorten(max(links, key=lambda link: link.kind).text, 200), links=links)
    words = f"“{shorten(file.name, 80)}” {problem}."
    return ListCell(words, problem=words)
