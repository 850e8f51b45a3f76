"""What a student in a class has on every page: the poll, the bar, the pause and the vote."""

from dash import Input, Output, State, dcc, get_relative_path, html
from dash.development.base_component import Component

from dashboard.classroom.polling import Poll, answer_poll
from dashboard.live_class.components import LeaveButtons, StudentLink
from dashboard.live_class.vote_views import student_vote
from dashboard.ui.components import in_browser
from dashboard.ui.dialog import blocking_dialog, dialog
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.markup import icon

JOIN_PATH = "/join"
LINK, TICK = "student-link", "student-tick"
VOTE, VOTE_BODY, PAUSE = "class-vote", "class-vote-body", "class-pause"


def student_parts() -> list[Component]:
    home = get_relative_path(JOIN_PATH)
    paused = icon("pause-circle"), html.P("Your teacher has paused the class. Your work is kept.")
    return [
        StudentLink(id=LINK, home=home),
        dcc.Interval(id=TICK, disabled=True),
        poll.gate(),
        blocking_dialog(VOTE, "Your teacher asks", html.Div(id=VOTE_BODY), centered=True),
        blocking_dialog(
            PAUSE,
            "Eyes to the front",
            *paused,
            centered=True,
            fullscreen=True,
            className="class-paused",
        ),
        dialog("leave", "Leave this computer", LeaveButtons(home=home)),
    ]


@latest_callback(
    output={"reply": Output(LINK, "reply"), "vote": Output(VOTE_BODY, "children")},
    inputs={"sent": State(LINK, "poll")},
    also_on=[Input(TICK, "n_intervals"), Input(LINK, "urgent_asks")],
    greys_out=[],
    queued=False,
    prevent_initial_call=True,
    quiet=True,
)
def poll(sent: Poll | None) -> Outputs:
    if not sent:
        return {}
    reply, news = answer_poll(sent)
    if not news:
        return {"reply": reply}
    reply["news"]["is_voting"] = news.ballot is not None
    if now := reply["news"]["now"]:
        now["link"] = get_relative_path(now["link"])
    return {"reply": reply, "vote": news.ballot and student_vote(news.ballot)}


in_browser("setTicking", Output(TICK, "interval"), Output(TICK, "disabled"), Input(LINK, "gap"))
in_browser("isSet", Output(VOTE, "is_open"), Input(LINK, "is_voting"))
in_browser("isSet", Output(PAUSE, "is_open"), Input(LINK, "is_paused"))
