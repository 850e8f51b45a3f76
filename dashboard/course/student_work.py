"""What every page with questions has: the student's work, and the question of whose it is."""

from dash import Input, Output, dcc, html
from dash.development.base_component import Component

from dashboard.course.components import LessonWork, OwnWork, WhenUnsaved, WorkOffer
from dashboard.course.places import place_name
from dashboard.lesson_format.answer_key import name_of
from dashboard.lesson_format.blocks import OWN_WORK
from dashboard.ui.components import in_browser
from dashboard.ui.controls import Controls
from dashboard.ui.dialog import blocking_dialog
from dashboard.ui.form_ids import ANY_FORM
from dashboard.ui.form_state import FormState

# A page has one lesson, so these need no form's name.
LESSON_WORK, LESSON_FORM = "lesson-work", "lesson-form"
OFFER = "work-offer"
FOUND = "There is saved work on this computer. Is it yours?"
IN_CLASS = (
    "You are in a class, so there is nothing to hand in. Your work goes to your teacher as you do "
    "it. The top of the page says when it is saved."
)
UNSAVED = (
    "This browser cannot save your answers. They are kept only while this page stays open, so "
    "press Hand in before you reload it or close it."
)


def unsaved_note() -> Component:
    return WhenUnsaved(html.P(UNSAVED, className="refusal unsaved", role="alert"))


def in_class_note() -> Component:
    """For a Hand in dialog. On work that a class has set, it takes the place of all after it."""
    return html.P(IN_CLASS, className="if-class-work")


def own_work(controls: Controls) -> Component:
    """For a page on which students make something of their own, such as drawings or a card."""
    own = [setting for setting in controls.values.form if setting.is_own]
    return OwnWork(
        id=controls.ids.part("own-work"),
        lesson=place_name(controls.values),
        question=OWN_WORK,
        keys=[setting.key for setting in own],
        work_keys=[setting.key for setting in own if setting.inline is not None],
        state=FormState.of(controls.values).model_dump(),
        inbox=controls.ids.inbox,
    )


def work_parts(controls: Controls) -> list[Component]:
    return [
        LessonWork(id=LESSON_WORK, lesson=name_of(controls.lesson)),
        dcc.Store(id=LESSON_FORM, data=FormState.of(controls.values).model_dump()),
        blocking_dialog(OFFER, "Who is working?", WorkOffer(html.P(FOUND))),
    ]


in_browser("isSet", Output(OFFER, "is_open"), Input(LESSON_WORK, "is_offering"), initial_call=True)
in_browser("relay", Output(ANY_FORM.part("own-work"), "state"), Input(ANY_FORM.state, "data"))
