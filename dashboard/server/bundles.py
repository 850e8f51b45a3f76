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

TOKEN = re.compile(
    r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\])*"|`(?:\\.|[^`\\])*`|[][(){},;]""", re.DOTALL
)


def _declares_several(source: str, start: int) -> bool:
    """Whether the statement that begins here has a comma outside all brackets."""
    depth = 0
    for token in TOKEN.findall(source, start):
        depth += (token in {"(", "[", "{"}) - (token in {")", "]", "}"})
        if not depth and token in {",", ";"}:
            return bool(token == ",")
    return False


def _exports(name: str, source: str) -> str:
    found = list(EXPORT.finditer(source))
    for export in found:
        if export[1].startswith("const") and _declares_several(source, export.end()):
            raise ValueError(f"{name} must export one name a statement: {export[0]}")
    return ", ".join(export[2] for export in found)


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
        exports = _exports(name, sources[name])
        bodies[name] = f'MODULES["{name}"] = (() => {{\n{body}return {{ {exports} }};\n}})();\n'

    add(main)
    return "const MODULES = {};\n" + "".join(bodies[name] for name in order.static_order())
