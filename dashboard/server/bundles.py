"""Our many style sheets and modules, each kind joined into one file when the server starts.

A browser fetches six files at a time, so on slow Wi-Fi a hundred small ones took two seconds. The
sources stay ordinary modules, which Node's tests and the type check read as they are.
"""

import posixpath
import re
from collections.abc import Iterable, Mapping
from graphlib import TopologicalSorter

IMPORT = re.compile(r'^import (?:\* as (\w+)|(\{[^}]*\})) from "(\.[^"]+)";\n', re.MULTILINE)
EXPORT = re.compile(r"^export ((?:const|class|function|async function) (\w+))", re.MULTILINE)
OTHER_FORMS = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


def joined_styles(sheets: Iterable[str]) -> str:
    return "\n".join(re.sub(r"/\*.*?\*/", "", sheet, flags=re.DOTALL) for sheet in sheets)


def joined_modules(sources: Mapping[str, str], main: str) -> str:
    """`main` and all that it imports, each in a function of its own that returns its exports."""
    bodies: dict[str, str] = {}
    order: TopologicalSorter[str] = TopologicalSorter()

    def add(name: str) -> None:
        def imported(found: re.Match[str]) -> str:
            whole, names, path = found.groups()
            other = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
            order.add(name, other)
            if other not in bodies:
                add(other)
            return f'const {whole or names.replace(" as ", ": ")} = MODULES["{other}"];\n'

        bodies[name] = ""
        order.add(name)
        body = EXPORT.sub(r"\1", IMPORT.sub(imported, sources[name]))
        if unknown := OTHER_FORMS.search(body):
            raise ValueError(f"{name} has a form that cannot be joined: {unknown[0]}")
        exports = ", ".join(found[2] for found in EXPORT.finditer(sources[name]))
        bodies[name] = f'MODULES["{name}"] = (() => {{\n{body}return {{ {exports} }};\n}})();\n'

    add(main)
    return "const MODULES = {};\n" + "".join(bodies[name] for name in order.static_order())
