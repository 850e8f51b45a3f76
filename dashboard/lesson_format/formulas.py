"""LaTeX as MathML, which the browser typesets with nothing more to download."""

import html
import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element

# Each has a class in course/css/formulas.css, with the colour that it has in the pictures.
COLOURS: tuple[str, ...] = (
    "input",
    "weight",
    "bias",
    "score",
    "loss",
    "gradient",
    "class-0",
    "class-1",
)
COLOURS += ("first-column", "second-column")
LONGEST = 600  # characters
MACROS = re.compile(r"\\(def|(re)?new(command|environment)|Declare)")  # they can expand without end
# Any other attribute could link, or restyle the page.
LAYOUT = {"accent", "columnalign", "display", "displaystyle", "fence", "form", "mathvariant"}
LAYOUT |= {"linethickness", "movablelimits", "stretchy"}
READS_AS_TEXT = {"math", "mrow", "mi", "mn", "mo", "msub", "mtext"}
SPACE = re.compile(r"[0-2](\.[0-9]{1,4})?em")


class FormulaError(ValueError):
    pass


def _tidy(element: Element, symbols: Mapping[str, str]) -> None:
    """The converter leaves entities in its text, and users' < and & unescaped beside them."""
    element.text = html.unescape(element.text or "")
    if element.tag == "mi" and re.match(r"\\[a-zA-Z]", element.text):
        raise FormulaError(f"A formula has the unknown command {element.text}.")
    colour = element.get("mathcolor", "")
    base = element[0] if element.tag in {"msub", "msubsup"} and len(element) else element
    if base.tag == "mi" and not base.get("mathvariant"):
        colour = colour or symbols.get(html.unescape(base.text or ""), "")
    element.attrib = {
        name: value
        for name, value in element.attrib.items()
        if name in LAYOUT or (name == "width" and SPACE.fullmatch(value))
    }
    if colour in COLOURS:
        element.set("class", f"ink-{colour}")
    if element.tag == "mi" and len(element.text) == 1 and not element.get("mathvariant"):
        # Slanting the page's own font needs no special one for mathematics.
        element.attrib |= {"mathvariant": "normal", "data-variable": ""}
    for child in element:
        _tidy(child, {} if "mathcolor" in element.attrib or colour else symbols)


def mathml(latex: str, is_block: bool, symbols: Mapping[str, str]) -> str:
    """`symbols` gives a colour to a letter, wherever it stands."""
    if len(latex) > LONGEST or MACROS.search(latex):
        raise FormulaError(f"A formula may have {LONGEST} characters, and cannot define commands.")
    try:
        root = convert_to_element(
            latex.replace("{aligned}", "{align*}"), display="block" if is_block else "inline"
        )
    except Exception as error:  # the converter's errors share no narrower class
        raise FormulaError(f"The formula “{latex.strip()[:40]}” cannot be read.") from error
    _tidy(root, symbols)
    if all(each.tag in READS_AS_TEXT for each in root.iter()):
        # Otherwise a choice that is only a formula has no name for a screen reader.
        root.set("aria-label", " ".join(filter(None, root.itertext())))
    root.attrib |= {"translate": "no", "class": "notranslate", "dir": "ltr"}
    return tostring(root, encoding="unicode", short_empty_elements=False)
