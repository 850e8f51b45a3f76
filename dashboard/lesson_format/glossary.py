"""The course's terms. A lesson shows one's definition in place, and /glossary lists them all."""

from functools import cache
from pathlib import Path

import yaml
from pydantic import BaseModel


class Term(BaseModel):
    name: str
    means: str  # Markdown

    @property
    def heading(self) -> str:
        return self.name if self.name == "tanh" else self.name[0].upper() + self.name[1:]


@cache
def glossary() -> dict[str, Term]:
    """Each term by its name in lower case, in alphabetical order."""
    text = Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")
    terms = [Term(name=name, means=means) for name, means in yaml.safe_load(text).items()]
    return {term.name.lower(): term for term in sorted(terms, key=lambda term: term.name.lower())}


def term_for(words: str) -> Term | None:
    """The words may be a plural, or have hyphens for spaces."""
    name = " ".join(words.lower().split())
    spellings = name, name.replace("-", " "), name.removesuffix("s"), name.removesuffix("es")
    return next((glossary()[spelling] for spelling in spellings if spelling in glossary()), None)
