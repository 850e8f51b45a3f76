"""The playground's layout, and how it is wired:

any slider, menu or button   update_run   trainer/trainer.py    new settings, and a first reel
the player's Interval        next_reel    trainer/player.py     the next seconds of training
a weight or unit, selected   inspect      trainer/inspector.py  its numbers
Yours                        own_data.py, table_panel.py, drawing_panel.py
Code, Open, Save             trainer/code_view.py, open_dialog.py, save_dialog.py
Model card                   card_panel.py
Share, Hand in               share_dialog.py, hand_in_dialog.py
"""

from dash import html
from dash.development.base_component import Component

from dashboard.course.components import Place
from dashboard.course.places import place_name
from dashboard.course.student_work import own_work
from dashboard.live_class.components import IfClassWork
from dashboard.pages.playground.assignment_banner import assignment_banner
from dashboard.pages.playground.card_panel import card_button, card_panel
from dashboard.pages.playground.hand_in_dialog import hand_in
from dashboard.pages.playground.open_dialog import open_saved
from dashboard.pages.playground.own_data import yours
from dashboard.pages.playground.save_dialog import save
from dashboard.pages.playground.share_dialog import share
from dashboard.settings.setting import Values
from dashboard.trainer import panels
from dashboard.trainer.code_view import code_view
from dashboard.trainer.components import Readout
from dashboard.trainer.controls import all_data
from dashboard.trainer.player import player_id
from dashboard.trainer.trainer import Trainer
from dashboard.ui.form import copy_link
from dashboard.ui.markup import box
from dashboard.ui.presenting import present_button
from dashboard.ui.shell import page


def _settings(trainer: Trainer) -> Component:
    return box(
        "panel settings control-list",
        all_data(trainer.controls, yours=yours(trainer)),
        Readout(name="own", className="hint"),
        card_button(trainer),
        *panels.run_controls(trainer),
        box(
            "button-row",
            panels.handover(trainer, "Compare", "compare", "layout-split"),
            panels.handover(trainer, "Try many seeds", "trials"),
        ),
    )


def _tools(trainer: Trainer) -> Component:
    dialogs = (
        *code_view(trainer),
        *open_saved(trainer),
        *save(trainer),
        *share(trainer),
        *hand_in(trainer),
    )
    return box(
        "button-row tools", *dialogs, copy_link(trainer.ids), present_button(trainer.controls)
    )


def layout(values: Values) -> Component:
    trainer = Trainer(values)
    scores = box("scores", panels.readouts(trainer), panels.confusion(trainer))
    workbench = box(
        "workbench",
        panels.transport(trainer, _tools(trainer)),
        _settings(trainer),
        box("middle", panels.diagram(trainer), panels.curves(trainer)),
        box("panel output", panels.views(trainer), scores),
    )
    heading = assignment_banner(values) or html.H1("Playground", className="visually-hidden")
    place = Place(name=place_name(values), player=player_id(trainer.ids))
    saved_card = IfClassWork(own_work(trainer.controls))
    return page(values, trainer.around(heading, saved_card, workbench, card_panel(trainer)), place)
