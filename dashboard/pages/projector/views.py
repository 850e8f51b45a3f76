"""Each of the projector's views."""

from dash import html
from dash.development.base_component import Component

from dashboard.classroom.commands.running import Project
from dashboard.classroom.projection import OneAnswer, OneNetwork, Progress, Projection, Wall
from dashboard.classroom.together import Results
from dashboard.classroom.votes import Ballot
from dashboard.dense.walls import wall_of
from dashboard.live_class.shared_views import how_to_join, together_results
from dashboard.live_class.teacher import command_button
from dashboard.live_class.vote_views import (
    AGAIN,
    bars_of,
    choices_of,
    count_bar,
    question_of,
    turnout,
)
from dashboard.settings.setting import Values
from dashboard.trainer import panels
from dashboard.trainer.components import BoundaryWall, Thumbnail
from dashboard.trainer.trainer import Trainer
from dashboard.ui.components import Children
from dashboard.ui.form import copy_link
from dashboard.ui.markup import box, readout
from dashboard.ui.shell import Browser

SCORES = ("train_loss", "test_loss", "train_accuracy", "test_accuracy")


def notice(words: str) -> Component:
    return box("message", html.H1("Projector"), html.P(words, role="alert"))


def _vote(ballot: Ballot, joined: int) -> list[Children]:
    if ballot.shown != "nothing":
        return [question_of(ballot), bars_of(ballot)]
    again = html.P(AGAIN, className="projector-note") if ballot.round > 1 else None
    return [question_of(ballot), choices_of(ballot), again, turnout(ballot, joined)]


def _progress(progress: Progress, joined: int) -> list[Children]:
    rows = [
        html.Li([html.Span([html.Strong(label), f" {title}"]), count_bar(count, joined)])
        for label, title, count in progress.steps
    ]
    return [
        html.P(progress.counted, className="projector-note"),
        html.Ol(rows, className="projector-steps"),
    ]


def _wall(wall: Wall) -> list[Children]:
    tiles = (
        (
            boundary,
            {
                "key": id,
                "command": Project(view="network", activity=wall.activity, student=id).as_json(),
            },
        )
        for id, boundary in wall.boundaries.items()
    )
    return [BoundaryWall(wall=wall_of(tiles), fills=True)]


def _trainer(run: Values, back: Component) -> Component:
    trainer = Trainer(run, "projector", in_address=False)
    side = box(
        "projector-side",
        panels.diagram(trainer),
        panels.curves(trainer),
        panels.readouts(trainer, SCORES),
    )
    transport = panels.transport(trainer, back, copy_link(trainer.ids))
    return trainer.around(box("projector-trainer", transport, panels.field(trainer), side))


def _network(one: OneNetwork) -> list[Children]:
    back = command_button("Back to the wall", Project(view="wall", activity=one.activity))
    if one.run:
        return [_trainer(one.run, back)]
    picture = Thumbnail(models=[one.boundary.model], kind="field")
    return [box("projector-still", picture, box("", html.P(one.boundary.caption), back))]


def _body(projection: Projection, browser: Browser) -> list[Children]:
    match projection.content:
        case Ballot() as ballot:
            return _vote(ballot, projection.joined)
        case Progress() as progress:
            return _progress(progress, projection.joined)
        case Wall() as wall:
            return _wall(wall)
        case OneNetwork() as one:
            return _network(one)
        case OneAnswer(ask, text):
            return [html.P(ask, className="vote-question"), html.Blockquote(text)]
        case Results() as results:
            return [together_results(results, browser)]
    return [how_to_join(projection.code, browser)]


def draw(projection: Projection, browser: Browser) -> Component:
    is_paused = projection.pacing.is_paused and projection.view not in {"network", "answer"}
    head = html.Header(
        [
            html.H1(projection.title),
            html.Strong("Paused") if is_paused else None,
            html.Span(["Code ", readout("class-code", children=projection.code)]),
            html.Span([readout("joined", children=str(projection.joined)), " joined"]),
        ]
    )
    return box(f"projection projection-{projection.view}", head, *_body(projection, browser))
