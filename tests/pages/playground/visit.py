from dashboard.settings import links
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.own import Own
from dashboard.tables.points import with_file
from tests.support.dash_client import data_uri
from tests.support.samples import LONG_TABLE, RESULT, TABLE
from tests.support.visit import Visit

NEEDS_FILE = links.write(with_file(links.read(PLAYGROUND, "?hidden=2"), LONG_TABLE))
OWN = Own(x1=[0, 1, 0, 1], x2=[1, 0, 0, 1], y=[0, 1, 0, 1])

VISIT = Visit(
    slider="Neurons per layer",
    button="Play",
    accessibility_query="?title=A&goal=epoch>1&select=u1.1",
    phone_slider=("", "Learning rate", "0.1"),
    callback_queries=(
        f"?hidden=2&select=w1.1.1&data=own#own={OWN.text}",
        "?hidden=2&data=penguins&group=sex",
        NEEDS_FILE.removeprefix("/playground"),
    ),
    samples={
        "table_panel-read_table": {
            "table-file": {"contents": data_uri(TABLE), "filename": "a.csv"}
        },
        "refused_link-open_with_file": {"needed-file": {"contents": data_uri(LONG_TABLE)}},
        "open_dialog-open_given": {"open-file": {"contents": data_uri(RESULT.encode())}},
        "open_dialog-open_pasted": {"open-paste": {"pasted": {"text": RESULT, "stamp": 1}}},
    },
)
