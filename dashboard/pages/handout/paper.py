"""A lesson's text and questions as they are printed, and its key."""

from collections.abc import Sequence

from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

from dashboard.course.challenges import fact_label, goal_in_words
from dashboard.course.prose import Prose
from dashboard.lesson_format.blocks import Asked, Challenge, Try
from dashboard.lesson_format.lesson import Lesson, Part
from dashboard.settings import links
from dashboard.settings.setting import Form
from dashboard.settings.wording import setting_in_words
from dashboard.ui.templates import render


class Paper:
    """Questions are numbered as Mark and a class's tables number them."""

    def __init__(self, form: Form, lesson: Lesson) -> None:
        self.form, self.lesson, self.prose = form, lesson, Prose(lesson)
        self.numbers = {block.id: at for at, block in enumerate(lesson.every(Asked), 1)}

    def phrase(self, text: str) -> Markup:
        return Markup(self.prose.phrase_html(text))

    def paragraph(self, node: SyntaxTreeNode) -> Markup:
        return Markup(self.prose.paragraphs_html([node]))

    @staticmethod
    def kind(part: Part) -> str:
        return "prose" if isinstance(part, SyntaxTreeNode) else type(part).__name__.lower()

    def settings(self, query: str) -> str:
        values = links.read(self.form, f"?{query}")
        keys = dict(links.pairs_of(f"?{query}"))
        named = (setting for setting in self.form if setting.key in keys)
        return " · ".join(setting_in_words(each, values.texts[each.key]) for each in named)

    def goal(self, block: Challenge) -> str:
        return " · ".join(
            f"{fact_label(self.form, name)}: {goal_in_words(name, goal)}"
            for name, goal in block.goal.items()
        )

    def handout(self, parts: Sequence[Part]) -> str:
        return render("pages/handout/handout.jinja", paper=self, parts=parts)

    def key(self) -> str:
        parts = self.lesson.parts if self.lesson.is_worksheet else self.lesson.core_parts()
        keyed = [part for part in parts if isinstance(part, Asked | Try)]
        return render("pages/handout/key.jinja", paper=self, parts=keyed)
