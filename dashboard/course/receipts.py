"""A hand-in's answers in words, for whoever opens its link."""

from collections.abc import Mapping
from dataclasses import replace

from dashboard.catalog import course, forms, page_of
from dashboard.course.facts import trains, trains_dense
from dashboard.course.hand_ins import MAX_WORDS, Given, HandIn, Wording
from dashboard.formats import shorten
from dashboard.lesson_format.blocks import Asked, Challenge, Question
from dashboard.lesson_format.rendering import plain_text
from dashboard.settings import links
from dashboard.settings.comparison import is_comparison, panes_of
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.setting import Form, Values
from dashboard.settings.training import CHANGES, EPOCH, RUN
from dashboard.settings.wording import setting_in_words


def _settings_in_words(block: Challenge, values: Values) -> str:
    """Those that the student was free to choose."""
    keys = [key for key in block.change if key in values.texts]
    if trains(values):
        keys += [CHANGES.key] if values.texts.get(CHANGES.key) else []
        keys.append(EPOCH.key)
    return " · ".join(setting_in_words(values.form.setting(key), values.texts[key]) for key in keys)


def picture_link(values: Values) -> str:
    """A worksheet's own link is long. The playground, or its scene's lesson, shows the same."""
    lesson = values.form.lesson
    assert lesson
    if trains_dense(values):
        run = panes_of(values)[0] if is_comparison(values) else values
        return links.write_only(run, {setting.key for setting in (*RUN, EPOCH)}, PLAYGROUND)
    form = forms()[f"/{lesson.front.scene}"]
    if lesson.is_worksheet and page_of(form).needs_steps:
        return ""  # its picture belongs to the worksheet's own steps
    if lesson.is_worksheet:
        values = values.with_changes(step=form.setting("step").default)
    return links.write(replace(values, form=form))


def wording(form: Form, block: Asked, given: Given) -> Wording:
    def in_words(text: str) -> str:
        if isinstance(block, Question):
            return plain_text(block.words_of(text))
        if isinstance(block, Challenge) and text:
            return _settings_in_words(block, links.read(form, text))
        return ""

    judged = links.read(form, given.last or given.first) if isinstance(block, Challenge) else None
    return Wording(
        ask=shorten(plain_text(block.ask), MAX_WORDS),
        first=shorten(in_words(given.first), MAX_WORDS),
        last=shorten(in_words(given.last), MAX_WORDS),
        picture=picture_link(judged) if judged and not judged.refusal else "",
    )


def solutions_in_words(form: Form, answers: Mapping[int, Given]) -> dict[int, str]:
    """The settings with which each challenge's goal was met, by its id."""
    assert form.lesson
    return {
        block.id: _settings_in_words(block, links.read(form, answers[block.id].last))
        for block in form.lesson.every(Challenge)
        if block.id in answers and answers[block.id].last
    }


def _all_wordings(form: Form, answers: Mapping[int, Given]) -> dict[int, Wording]:
    assert form.lesson
    answered = (block for block in form.lesson.every(Asked) if block.id in answers)
    return {block.id: wording(form, block, answers[block.id]) for block in answered}


def wordings(form: Form, answers: Mapping[int, Given]) -> dict[int, Wording]:
    """What a link must carry. Every server has the course's own lessons, so they need none."""
    assert form.lesson
    return _all_wordings(form, answers) if form.lesson.is_worksheet else {}


def wordings_of(work: HandIn) -> dict[int, Wording]:
    """In the order in which the questions are asked. Release 2.0.0 sent none for a worksheet."""
    if work.of in course() and forms()[work.of].lesson:
        return _all_wordings(forms()[work.of], work.answers)
    return {
        number: work.wordings.get(number) or Wording(ask=f"Question {number}")
        for number in work.answers
    }
