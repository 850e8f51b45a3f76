"""What a student has made on a page, such as drawings. js/own-work.js saves it, as JSON."""

from pydantic import TypeAdapter, ValidationError

from dashboard.settings import links
from dashboard.settings.setting import Values

TEXTS = TypeAdapter(dict[str, str])


def own_texts(saved: str) -> dict[str, str]:
    """By setting. A browser wrote it, so it may hold anything."""
    try:
        return TEXTS.validate_json(saved)
    except ValidationError:
        return {}


def with_own(values: Values, texts: dict[str, str]) -> Values:
    """These settings, with the student's own in place of any that they had."""
    form = values.form
    own = {key: texts.get(key, form.setting(key).default) for key in form.own_keys}
    return links.read_pairs(form, {**values.texts, **own}.items())
