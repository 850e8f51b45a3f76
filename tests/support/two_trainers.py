"""Serves Foldlab with one more page, which has two trainers side by side."""

import dash
from werkzeug.serving import make_server

from dashboard.app import server
from dashboard.settings import links
from dashboard.settings.forms import PLAYGROUND
from dashboard.trainer import panels
from dashboard.trainer.controls import widths
from dashboard.trainer.trainer import Trainer
from dashboard.ui.form import copy_link
from dashboard.ui.markup import box
from dashboard.ui.shell import page


def pane(name, query):
    trainer = Trainer(links.read(PLAYGROUND, query), name, in_address=False)
    return box(
        name,
        trainer.around(
            panels.transport(trainer, copy_link(trainer.ids)),
            widths(trainer.controls),
            box("picture", panels.field(trainer), style={"height": 200}),
            panels.readouts(trainer),
        ),
    )


def layout(**_):
    panes = pane("left", "?data=moons&stop=40"), pane("right", "?hidden=3&stop=60")
    return page(links.read(PLAYGROUND, ""), *panes)


if __name__ == "__main__":
    dash.page_registry["/playground"]["layout"] = layout
    listener = make_server("127.0.0.1", 0, server, threaded=True)
    print(f"Foldlab is at http://127.0.0.1:{listener.port}/ ", flush=True)
    listener.serve_forever()
