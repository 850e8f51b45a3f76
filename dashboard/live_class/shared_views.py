"""What both the teacher's page and the projector show. None of it has a student's name."""

import os

from dash import dcc, get_relative_path, html
from dash.development.base_component import Component

from dashboard.classroom.together import Results, varied_names
from dashboard.course.trial_dots import dots
from dashboard.exports.sharing import LOCAL, qr_code
from dashboard.formats import counted
from dashboard.live_class.student import JOIN_PATH
from dashboard.server.serving import NETWORK_ADDRESS
from dashboard.trials.settings import JUDGE
from dashboard.trials.summary import MOST_KINDS
from dashboard.ui.figures import themed
from dashboard.ui.markup import box, data, hint
from dashboard.ui.plots import GRAPH_CONFIG, plot_box
from dashboard.ui.shell import Browser

ONLY_HERE = (
    "Only this computer can reach this address. For a class, stop Foldlab and start it with: "
    "foldlab --host 0.0.0.0"
)


def address_for_students(browser: Browser) -> str:
    """A teacher's laptop opens itself as 127.0.0.1, which would lead a phone to the phone."""
    is_local = LOCAL.match(browser.origin)
    origin = (os.environ.get(NETWORK_ADDRESS) if is_local else "") or browser.origin
    return f"{origin}{get_relative_path(JOIN_PATH)}"


def how_to_join(code: str, browser: Browser) -> Component:
    address = address_for_students(browser)
    link = f"{address}?code={code}"
    picture = html.Img(src=qr_code(link), alt="QR code for joining") if link.isascii() else None
    words = box(
        "join-words",
        html.P(["Scan this, or go to ", html.Strong(address.partition("://")[2])]),
        html.P("and type the code"),
        html.P(code, className="join-code"),
        html.P(ONLY_HERE, className="refusal") if LOCAL.match(address) else None,
    )
    return box("how-to-join", picture, words)


def together_results(results: Results, browser: Browser) -> Component:
    trial, labels, runs, cells, verdict, given_out = results
    judged = JUDGE.in_words(trial[JUDGE])
    figure = themed(dots(labels, runs, cells, (varied_names(trial), judged)), browser.theme)
    graph = dcc.Graph(id="together-dots", figure=figure, config=GRAPH_CONFIG, responsive=True)
    waiting = "The verdict comes once every value has been run from the same seed."
    if len(labels) > MOST_KINDS:
        waiting = f"For a verdict on luck, compare {MOST_KINDS} values or fewer."
    return box(
        "together-results",
        html.P(f"{counted(len(runs), 'run')} finished, of {given_out} given out."),
        plot_box(f"{judged} of each student's run", graph),
        html.P(verdict, className="together-verdict", **data(readout="luck"))
        if verdict
        else hint(waiting),
    )
