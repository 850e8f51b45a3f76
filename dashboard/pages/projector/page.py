"""/projector polls, and draws whichever view the teacher has chosen on /class."""

from typing import Annotated

from dash import Input, Output, State, dcc, html, remount
from dash.development.base_component import Component
from pydantic import Field

from dashboard.classroom.access import Secret
from dashboard.classroom.errors import NoAccessError
from dashboard.classroom.projection import load_projection
from dashboard.classroom.versions import versions_of
from dashboard.live_class.components import OwnClasses
from dashboard.live_class.teacher import QUEUE
from dashboard.messages import Message
from dashboard.pages.projector.views import draw, notice
from dashboard.settings.setting import Values
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.markup import box
from dashboard.ui.masthead import theme_switch
from dashboard.ui.shell import BROWSER, Browser

TICK = 1000  # milliseconds
CLASSES, POLL, VIEW, SHOWN = (f"projector-{part}" for part in ("classes", "poll", "view", "shown"))
NO_CLASS = "Open your class on this computer, and press Projector there."

Short = Annotated[str, Field(max_length=300)]


class Shown(Message):
    version: Short = ""
    choice: Short = ""  # of view
    follows_networks: bool = False


def layout(_: Values) -> Component:
    parts = (
        OwnClasses(id=CLASSES),
        project.gate(),
        html.Div(id=VIEW),
        box("projector-theme", theme_switch()),
        dcc.Interval(id=POLL, interval=TICK),
        dcc.Store(id=SHOWN, data=Shown().model_dump()),
    )
    fresh: Component = remount(html.Main(box("", *parts), className="page page-projector"))
    return fresh


@latest_callback(
    output={"view": Output(VIEW, "children"), "shown": Output(SHOWN, "data")},
    inputs={
        "secret": Input(CLASSES, "secret"),
        "shown": State(SHOWN, "data"),
        "browser": Input(BROWSER, "data"),
    },
    also_on=[Input(POLL, "n_intervals"), Input(QUEUE, "results")],
    greys_out=[],
    queued=False,
    quiet=True,
)
def project(secret: Secret | None, shown: Shown, browser: Browser) -> Outputs:
    try:
        if not secret:
            raise NoAccessError(NO_CLASS)
        versions = versions_of(secret)
        followed = {False: versions.work, True: versions.networks}
        if shown.version == f"{followed[shown.follows_networks]} {browser.theme}":
            return {}
        projection = load_projection(secret)
    except NoAccessError as error:
        return {"view": notice(str(error)), "shown": Shown()}
    is_wall = projection.view == "wall"
    now = Shown(
        version=f"{followed[is_wall]} {browser.theme}",
        choice=projection.choice,
        follows_networks=is_wall,
    )
    if now.choice != shown.choice:
        return {"view": remount(draw(projection, browser)), "shown": now}
    # A network that is being played on, or an answer that is being read, stays as it was.
    is_still = projection.view in {"network", "answer"}
    return {"shown": now} | ({} if is_still else {"view": draw(projection, browser)})
