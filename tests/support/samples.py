"""A result, tables and a gradebook, for callbacks that need something to read."""

import json
from pathlib import Path

from tests.support.handing import handed_in
from tests.support.tables import as_text, measured

RESULT = handed_in("/playground?hidden=2&epoch=9&changes=3:lr:0.1")
TABLE, LONG_TABLE = as_text(measured(12)).encode(), as_text(measured(501)).encode()
GRADEBOOK = b"Student,ID,Section,Rings (7)\n    Points Possible,,,10\nA,101,X,\n"
MARKED_COPIES = json.loads((Path(__file__).parents[1] / "stored/marked-copies.json").read_bytes())
