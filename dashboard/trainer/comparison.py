"""The panels of a trainer whose settings have panes: on /compare, and in the lessons."""

from dash import html
from dash.development.base_component import Component

from dashboard.lesson_format.blocks import Comparison
from dashboard.settings import links
from dashboard.settings.comparison import LETTERS, PANES
from dashboard.settings.forms import COMPARE
from dashboard.trainer import panels
from dashboard.trainer.comparison_changes import OpenPane
from dashboard.trainer.components import Field, Pane, Readout, Timeline
from dashboard.trainer.trainer import Trainer
from dashboard.ui.components import Children
from dashboard.ui.conditions import Condition
from dashboard.ui.form import copy_link
from dashboard.ui.markup import aria, box, button, card, key, labelled, refusal

SETS = {"train": "Train", "validation": "Validation", "test": "Test"}
SCORES = {"loss": "Loss", "accuracy": "Accuracy"}


def _scores() -> Component:
    def row(name: str, label: str) -> Component:
        cells = [html.Td(Readout(name=f"{name}_{score}"), className=score) for score in SCORES]
        return html.Tr([html.Th(label, scope="row"), *cells], className=f"set-{name}")

    head = [html.Th(label, scope="col", className=name) for name, label in SCORES.items()]
    body = html.Tbody([row(*each) for each in SETS.items()])
    return html.Table(
        [html.Thead(html.Tr([html.Td(), *head])), body], className="pane-scores result"
    )


def _pane(trainer: Trainer, index: int, opens: bool, can_rewind: Condition | None) -> Component:
    ids, letter = trainer.ids, LETTERS[index]
    onward = button(
        f"Open {letter} in the playground",
        "box-arrow-up-right",
        id=ids.action(OpenPane(index=index)),
        className="quiet icon-only",
        title="Open in the playground",
    )
    words = Readout(name="pane_name", className="name"), Readout(name="pane_settings", className="")
    size = html.Span([Readout(name="parameters"), " parameters"], className="size")
    head = box(
        "pane-head",
        html.Span(letter, className="letter"),
        box("words result", *words, size),
        onward if opens else None,
    )
    lowest = panels.go_to_lowest(trainer, index)
    if can_rewind:
        lowest = trainer.controls.shown_when(can_rewind, letter, lowest)
    facts = box("pane-facts", _scores(), lowest)
    body = box("pane-body", Field(id=ids.part("pane-field", pane=index)), facts)
    return Pane([head, body, panels.trouble()], index=index)


def panes(
    trainer: Trainer,
    count: int = len(LETTERS),
    opens: bool = False,
    can_rewind: Condition | None = None,
) -> Component:
    """Room for `count` panes, and their legend. If it `opens`, each leads to the playground."""
    row = box("pane-row", *(_pane(trainer, index, opens, can_rewind) for index in range(count)))
    return box("picture panes", row, panels.field_legend(trainer))


def overlaid_curves(trainer: Trainer, count: int = len(LETTERS)) -> Component:
    letters = [key(f"pane-{letter.lower()}", letter) for letter in LETTERS[:count]]
    head = [html.H2("Loss"), box("legend", *letters, *panels.curve_keys())]
    return card("overlaid", head, panels.loss_plot(trainer))


def ask_about_luck(trainer: Trainer) -> Children:
    return panels.handover(trainer, "Is it luck?", "trials", "dice-5")


def embedded(block: Comparison, number: int) -> Component:
    """A comparison in a lesson's text, with its own Play."""
    values = links.read(COMPARE, f"?{block.set}")
    if values.refusal:
        return html.Figure([refusal(values.refusal), html.Figcaption(block.caption)])
    trainer = Trainer(values, f"comparison{number}", in_address=False)
    epoch = labelled("Epoch", Readout(name="epoch", public=False))
    transport = box("transport", panels.play_button(trainer), epoch, box("timeline", Timeline()))
    onward = box(
        "button-row",
        panels.handover(trainer, "Open in Compare", "compare"),
        ask_about_luck(trainer),
        box("d-none", copy_link(trainer.ids)),
    )
    count = int(values[PANES])
    parts = transport, panes(trainer, count), overlaid_curves(trainer, count), onward
    caption = html.Figcaption(block.caption)
    return html.Figure(
        [trainer.around(*parts), caption], className="comparison", **aria(label=block.caption)
    )
