"""The names by which a page tells a class where a student is."""

from dashboard.lesson_format.answer_key import name_of
from dashboard.settings.assignment import TITLE
from dashboard.settings.setting import Values


def place_name(values: Values) -> str:
    """A lesson's is that of its answers. Assignments in one class differ in their titles."""
    if values.form.lesson:
        return name_of(values.form.lesson)
    return f"{values.form.path} {values.texts.get(TITLE.key, '')}".strip()
