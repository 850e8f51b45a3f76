"""What a student has to read on a lesson's core path."""

import re
from urllib.parse import unquote

from dashboard.lesson_format.glossary import term_for


def core_steps(lesson):
    return lesson.sections().steps[: lesson.core_length]


def nodes_in(parts):
    return [node for part in parts if hasattr(part, "walk") for node in part.walk()]


def words_in(parts):
    """Of the prose. A formula in a sentence is one word."""
    texts = [
        node.content if node.type == "text" else "x"
        for node in nodes_in(parts)
        if node.type in {"text", "math_inline"}
    ]
    return re.findall(r"\w[\w'.,%−-]*", " ".join(texts))


def terms_in(parts):
    """The names of those that link to the glossary."""
    links = [node for node in nodes_in(parts) if node.type == "link"]
    return {
        term_for(
            unquote(link.attrs["href"].partition("#")[2])
            or " ".join(child.content for child in link.children)
        ).name
        for link in links
        if link.attrs["href"].startswith("glossary")
    }
