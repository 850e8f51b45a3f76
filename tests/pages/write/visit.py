from tests.support.visit import Visit
from tests.support.worksheets import SHEET_TEXT

EDITS = [
    {"do": "select", "card": 2},
    {"do": "fill", "form": {"boxes": ["ask", "points"], "ask": ["More?"], "points": ["2"]}},
    {"do": "add", "kind": "challenge", "on_show": "?hidden=3"},
    {"do": "capture", "on_show": "?hidden=2"},
    {"do": "remove-row", "box": "goal", "row": 1},
    {"do": "move", "by": -1},
    {"do": "take", "lesson": "/xor", "questions": [1]},
]
VISIT = Visit(
    words="Title and picture",
    samples={
        "write-edit": {
            "write-editor": {"asked": {"number": 1, "text": SHEET_TEXT, "edits": EDITS}}
        },
        "write-open_text": {"write-start": {"value": "xor"}},
    },
)
