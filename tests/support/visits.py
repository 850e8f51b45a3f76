"""Every page's Visit, by its path."""

import keyword
from importlib import import_module
from pathlib import Path

from dashboard.catalog import forms
from tests.support.visit import Visit

PAGES = Path(__file__).parents[1] / "pages"


def folder_of(path):
    name = path.lstrip("/") or "home"
    return f"{name}_" if keyword.iskeyword(name) else name


def visit_to(path):
    if not (PAGES / folder_of(path) / "visit.py").exists():
        return Visit()
    return import_module(f"tests.pages.{folder_of(path)}.visit").VISIT


VISITS = {path: visit_to(path) for path in forms()}
