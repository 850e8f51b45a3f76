from tests.support.dash_client import data_uri
from tests.support.samples import GRADEBOOK, LONG_TABLE, RESULT
from tests.support.visit import Visit
from tests.support.worksheets import SHEET_TEXT

SET = {
    '{"form":"mark","key":"assignment","kind":"typed","owner":"page"}': {
        "value": "/playground?hidden=2"
    }
}
VISIT = Visit(
    words="Names and links",
    callback_queries=("?assignment=/playground%3Fhidden%3D2",),
    samples={
        "class_list-read_list": SET | {"mark-text": {"value": f"A,{RESULT}"}},
        "class_list-take_data": SET | {"mark-data": {"contents": data_uri(LONG_TABLE)}},
        "points_panel-fill": {
            "gradebook-file": {"contents": data_uri(GRADEBOOK), "filename": "a.csv"}
        },
        "own_worksheets-use_draft": {"mark-drafts": {"chosen": {"text": SHEET_TEXT, "stamp": 1}}},
        "return_dialog-make_links": {"mark-marks": {"data": [{"error": "It was cut short."}]}},
        "points_panel-restore_points": {"mark-kept-full": {"data": "10"}},
    },
)
