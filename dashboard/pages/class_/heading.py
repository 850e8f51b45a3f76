"""What is above and below /class's tabs: the code, the activity, the pace, and who is waiting."""

import dash_bootstrap_components as dbc
from dash import Input, Output, State, dcc, get_relative_path, html
from dash.development.base_component import Component

from dashboard.classroom.access import Secret, teaching
from dashboard.classroom.activities import at_step, lesson_of, step_id, steps_of
from dashboard.classroom.classes import IDLE_DAYS
from dashboard.classroom.commands.running import KeepLonger, Pause, SetPace
from dashboard.classroom.commands.students import AnswerRequest
from dashboard.classroom.pace import Pacing, pacing_of
from dashboard.classroom.roster import Request, count_joined, requests_waiting
from dashboard.classroom.schema import Activity, Classroom, Pace
from dashboard.classroom.texts import date_in_words
from dashboard.live_class.components import ClassMenu, ProjectorLink
from dashboard.live_class.shared_views import how_to_join
from dashboard.live_class.teacher import PROJECTOR_PATH, command_button
from dashboard.messages import Json
from dashboard.pages.class_ import marks_tab
from dashboard.pages.class_.set_dialogs import EDIT, SET, edit_form, set_dialogs
from dashboard.pages.class_.wiring import (
    ACTIVITY,
    CHOOSER,
    CLASSES,
    NO_ACTIVITY,
    SETTINGS,
    WORK,
    Chosen,
    class_callback,
)
from dashboard.ui.components import Children, in_browser
from dashboard.ui.dialog import dialog, opener_id
from dashboard.ui.latest_callback import Outputs
from dashboard.ui.markup import aria, box, button, hint, menu_options, readout, with_hidden_label
from dashboard.ui.shell import BROWSER, Browser
from dashboard.ui.tabs import is_open_id

NAME, CODE, JOINED, PACE, REQUESTS, LARGE_CODE, KEPT, CURRENT, HIDE, DOING = (
    f"class-{part}"
    for part in (
        *("name", "code", "joined", "pace", "requests"),
        *("large-code", "kept", "current", "hide-names", "doing"),
    )
)
MOST_REQUESTS = 4  # on show at once
PACES: dict[Pace, str] = {"free": "Work freely", "limit": "Up to a step", "follow": "Follow me"}


def layout() -> list[Children]:
    code = [html.Span("Code", className="hint"), readout("class-code", id=CODE)]
    top = box(
        "class-head",
        html.H1(id=NAME, className="visually-hidden"),
        ClassMenu(can_start=True),
        button(code, "qr-code", id=opener_id("code"), className="class-code"),
        html.Span([readout("joined", id=JOINED), " joined"], className="class-joined"),
        dbc.Switch(id=HIDE, label="Hide names", value=False, persistence=True),
        ProjectorLink(href=get_relative_path(PROJECTOR_PATH)),
        button("Set work", "plus-lg", "primary", id=opener_id(SET)),
        button("Settings", "gear", id=opener_id("settings")),
    )
    doing = box(
        "panel class-doing",
        with_hidden_label("Activity", dbc.Select([], NO_ACTIVITY, id=CHOOSER)),
        button("Edit this activity", "pencil", id=opener_id(EDIT), className="icon-only"),
        html.Div(id=PACE, className="button-row class-buttons"),
        id=DOING,
        hidden=True,
    )
    return [
        top,
        show_settings.gate(),
        show_arrivals.gate(),
        doing,
        html.Div(id=REQUESTS, className="control-list", role="status"),
        dialog("code", "Join the class", html.Div(id=LARGE_CODE), fullscreen=True),
        *set_dialogs(),
        dcc.Store(id=CURRENT),
    ]


def footer() -> Component:
    longer = command_button("Keep it for a year from today", KeepLonger(), color="link")
    return hint(html.Span(id=KEPT), " ", longer)


def _pressed(is_pressed: bool) -> Json:
    return aria(pressed=str(is_pressed).lower())


def _step_buttons(activity: Activity, pacing: Pacing) -> list[Children]:
    steps, step = steps_of(activity), pacing.step

    def move(label: str, icon_name: str, to: int) -> Component:
        command = SetPace(activity=activity.id, pace=pacing.pace, step=to)
        is_past_end = not 1 <= to <= len(steps)
        return command_button("", command, icon_name, disabled=is_past_end, **aria(label=label))

    title = steps[min(step, len(steps)) - 1].title
    lesson = lesson_of(activity)
    last = lesson.core_length if lesson and step <= lesson.core_length else len(steps)
    return [
        move("Step back", "chevron-left", step - 1),
        move("Step on", "chevron-right", step + 1),
        html.Span(f"Step {step} of {last}: {title}", className="class-step"),
    ]


def _pace_buttons(classroom: Classroom, activity: Activity) -> list[Children]:
    pacing, has_steps = pacing_of(classroom), bool(steps_of(activity))
    is_current = classroom.activity_id == activity.id
    step = (pacing.step or classroom.step) if is_current else 1
    choices = [
        command_button(
            label,
            SetPace(activity=activity.id, pace=pace, step=step),
            **_pressed(is_current and pacing.pace == pace),
        )
        for pace, label in PACES.items()
        if has_steps or pace != "limit"
    ]
    held_at = step_id(activity, pacing.step) if is_current else 0
    link = get_relative_path(at_step(activity.student_link, held_at))
    words, symbol = ("Resume", "play-fill") if pacing.is_paused else ("Pause", "pause-fill")
    return [
        box("btn-group", *choices, role="group", **aria(label="Pace")),
        *(_step_buttons(activity, pacing) if is_current and pacing.step else []),
        None if is_current else html.Span("The class is on another activity.", className="hint"),
        box(
            "button-row class-pace-end",
            html.A("Open it", href=link, target="_blank") if activity.student_link else None,
            command_button(
                words,
                Pause(is_paused=not pacing.is_paused),
                symbol,
                "primary" if pacing.is_paused else "secondary",
            ),
        ),
    ]


@class_callback(
    output={
        "name": Output(NAME, "children"),
        "named": Output(CLASSES, "named"),
        "code": Output(CODE, "children"),
        "large_code": Output(LARGE_CODE, "children"),
        "kept": Output(KEPT, "children"),
        "has_nothing_set": Output(DOING, "hidden"),
        "options": Output(CHOOSER, "options"),
        "chosen": Output(CHOOSER, "value"),
        "current": Output(CURRENT, "data"),
        "pace": Output(PACE, "children"),
        "edit": Output(EDIT, "children"),
    },
    inputs={
        "chosen": ACTIVITY,
        "was_current": State(CURRENT, "data"),
        "is_marking": State(is_open_id(marks_tab.NAME), "data"),
        "browser": State(BROWSER, "data"),
    },
    also_on=[SETTINGS],
)
def show_settings(
    secret: Secret,
    chosen: Chosen,
    was_current: int | None,
    is_marking: bool | None,
    browser: Browser,
) -> Outputs:
    """The menu of activities moves when the class does, unless the teacher is marking."""
    with teaching(secret) as teacher:
        classroom = teacher.classroom
        activities = {str(each.id): each for each in reversed(teacher.every(Activity))}
    current = str(classroom.activity_id)
    stays = is_marking or classroom.activity_id == was_current
    wanted = [chosen, current] if stays else [current, chosen]
    shown = next((id for id in [*wanted, *activities] if id in activities), NO_ACTIVITY)
    until = date_in_words(classroom.kept_until, browser.zone)
    found: Outputs = {
        "name": classroom.name,
        "named": {"secret": secret, "name": classroom.name},
        "code": classroom.code if classroom.is_open else f"{classroom.code} (closed)",
        "large_code": how_to_join(classroom.code, browser),
        "kept": (
            f"This class and all its work will be deleted on {until}. "
            f"Using it keeps that at least {IDLE_DAYS} days away."
        ),
        "has_nothing_set": not activities,
        "options": menu_options({id: each.title for id, each in activities.items()}),
        "current": classroom.activity_id,
    }
    if activity := activities.get(shown):
        found |= {"pace": _pace_buttons(classroom, activity), "edit": edit_form(activity, browser)}
    return found | ({"chosen": shown} if shown != chosen else {})


def _request(request: Request) -> Component:
    name = html.Strong(html.Bdi(html.Span(request.name), className="name"))
    words: list[Children] = [
        name,
        f" is taken, and somebody asks to go on under it. Their screen says {request.number}.",
    ]
    return box(
        "alert alert-info button-row",
        html.Span(words),
        command_button(
            "Let them in", AnswerRequest(request=request.id, is_allowed=True), color="primary"
        ),
        command_button("Refuse", AnswerRequest(request=request.id, is_allowed=False)),
    )


@class_callback(
    output={"joined": Output(JOINED, "children"), "requests": Output(REQUESTS, "children")},
    also_on=[WORK],
)
def show_arrivals(secret: Secret) -> Outputs:
    with teaching(secret) as teacher:
        joined = count_joined(teacher.session, teacher.classroom.id)
        waiting = requests_waiting(teacher)
    more = [hint(f"{len(waiting)} are waiting in all.")] if len(waiting) > MOST_REQUESTS else []
    return {"joined": str(joined), "requests": [*map(_request, waiting[:MOST_REQUESTS]), *more]}


in_browser("hideNames", Input(HIDE, "value"), initial_call=True)
