"""The settings of /filters."""

from dashboard.scenes.drawn.pictures import picture_setting
from dashboard.settings.checks import epoch_within_stop
from dashboard.settings.kinds import Choice, Integer, Numbers
from dashboard.settings.setting import Form, Setting
from dashboard.settings.training import PLAYING, SEED

PLACE = Integer(1, 8, tuple(range(1, 9)))
PATTERNS = {
    "Vertical edges": "-1,0,1,-1,0,1,-1,0,1",
    "Horizontal edges": "-1,-1,-1,0,0,0,1,1,1",
    "Blur": "1,1,1,1,1,1,1,1,1",
}

PICTURE = picture_setting(
    {
        "sum": "A filter at one place",
        "map": "A filter and its map",
        "photo": "A photo and its map",
        "learning": "The learned filters",
        "moved": "Moved digits",
        "pad": "The writing pad",
        "layers": "Two layers",
    }
)
DIGIT = Setting(
    "digit", "Digit", Integer(0, 9, tuple(range(10))), "0", "The digit in the picture.", "view"
)
COLUMN = Setting(
    "column", "Column", PLACE, "4", "Where the filter's middle is, from the left.", "view"
)
ROW = Setting("row", "Row", PLACE, "4", "Where the filter's middle is, from the top.", "view")
PATTERN = Setting(
    "pattern", "Weights", Numbers(Integer(-1, 1), most=9, exactly=True), PATTERNS["Vertical edges"],
    "The nine weights of the filter that is set by hand, row by row.", "view",
)  # fmt: skip
MOVE = Setting(
    "move", "Move the digits", Integer(-2, 2, tuple(range(-2, 3))), "0",
    "How many pixels to the right every test digit is moved. Training never sees a moved digit.",
    "view",
)  # fmt: skip
SIZE = Setting(
    "size", "Filter size", Choice({"3": "3 × 3", "5": "5 × 5", "12": "Whole picture"}), "5",
    "The pixels that one filter sees. One that sees the whole picture is an ordinary neuron.",
)  # fmt: skip
FILTERS = Setting(
    "filters", "Filters", Integer(1, 16, tuple(range(1, 17))), "16", "How many are learned."
)

FORM = Form(
    "",
    (PICTURE, DIGIT, COLUMN, ROW, PATTERN, MOVE, SIZE, FILTERS, SEED, *PLAYING),
    checks=(epoch_within_stop,),
)
