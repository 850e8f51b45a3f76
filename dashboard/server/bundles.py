"""Our many style sheets and modules, each kind joined into one file when the server starts.

A browser fetches six files at a time, so on slow Wi-Fi a hundred small ones took two seconds. The
bundlers that do this need Node, or a build step before each run, and a host has only pip. The
sources stay ordinary modules, which Node's tests and the type check read as they are.
"""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from graphlib import TopologicalSorter

from dashboard.server.dash_internals import NAMESPACE

# A rule in a later layer beats one in an earlier layer, whatever their selectors.
LAYERS = ("libraries", "ui", "trainer", "course", "mark_tables", "live_class", "scenes", "pages")
MAIN, FIRST_PAINT = "ui/js/main.js", "ui/js/first-paint.js"  # the last to run, and the first
GIVEN_TO = {"components": "window", "callbacks": "dash_clientside"}
IMPORT = re.compile(r'^import (?:\* as (\w+)|(\{[^}]*\})) from "(\.[^"]+)";\n', re.MULTILINE)
EXPORT = re.compile(r"^export ((?:const|class|function|async function) (\w+))", re.MULTILINE)
# Comments that begin a line. They are a quarter of the download.
COMMENT = re.compile(r"^ *(?:/\*\*.*?\*/|//[^\n]*)\n?", re.MULTILINE | re.DOTALL)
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


def _exports(name: str, source: str) -> list[str]:
    found = list(EXPORT.finditer(source))
    for export in found:
        if export[1].startswith("const") and _declares_several(source, export.end()):
            raise ValueError(f"{name} must export one name a statement: {export[0]}")
    return [export[2] for export in found]


def in_layer(layer: str, sheet: str) -> str:
    """The sheet also declares every layer, so it does not matter which sheet is read first."""
    if layer not in LAYERS:
        raise ValueError(f"A style sheet is in {layer}, which is none of {', '.join(LAYERS)}.")
    rules = sheet.removeprefix('@charset "UTF-8";')  # in a layer, it would spoil the next rule
    return f"@layer {', '.join(LAYERS)};\n@layer {layer} {{\n{rules}\n}}\n"


def joined_styles(sources: Mapping[str, str]) -> str:
    """Each sheet goes in the layer of its top folder, unless it is named unlayered.css."""
    folders: dict[str, str] = defaultdict(str)
    for name, source in sources.items():
        folder = "" if name.endswith("/unlayered.css") else name.partition("/")[0]
        folders[folder] += re.sub(r"/\*.*?\*/", "", source, flags=re.DOTALL)
    return "".join(in_layer(name, rules) if name else rules for name, rules in folders.items())


def _wrapped(name: str, source: str) -> tuple[str, list[str]]:
    """A module as one statement, and the modules that it imports."""
    needs = []

    def imported(found: re.Match[str]) -> str:
        needs.append(posixpath.normpath(posixpath.join(posixpath.dirname(name), found[3])))
        names = found[1] or found[2].replace(" as ", ": ")
        return f'const {names} = MODULES["{needs[-1]}"];\n'

    body = EXPORT.sub(r"\1", IMPORT.sub(imported, COMMENT.sub("", source)))
    if unknown := OTHER_FORMS.search(body):
        raise ValueError(f"{name} has a form that cannot be joined: {unknown[0]}")
    exports = ", ".join(_exports(name, source))
    return f'MODULES["{name}"] = (() => {{\n{body}return {{ {exports} }};\n}})();\n', needs


def joined_scripts(sources: Mapping[str, str]) -> str:
    """Dash is given every export of each file or folder named `components` or `callbacks`."""
    modules = {name: _wrapped(name, source) for name, source in sources.items()}
    order = TopologicalSorter({name: needs for name, (_, needs) in modules.items()}).static_order()
    parts = [modules[name][0] for name in order if name not in {MAIN, FIRST_PAINT}]
    for kind, holder in GIVEN_TO.items():
        names = [name for name in sources if kind in name.removesuffix(".js").split("/")]
        exports = Counter(export for name in names for export in _exports(name, sources[name]))
        if repeated := [export for export, count in exports.items() if count > 1]:
            raise ValueError(f"Two {kind} are called {repeated[0]}.")
        members = ", ".join(f'...MODULES["{name}"]' for name in names)
        parts.append(f"{holder}.{NAMESPACE} = {{ {members} }};\n")
    return "".join(["const MODULES = {};\n", *parts, modules[MAIN][0]])
