"""The settings of /fair."""

from dashboard.scenes.drawn.pictures import picture_setting
from dashboard.settings.kinds import Choice, Integer, MultiChoice
from dashboard.settings.setting import Form, Setting

PICTURE = picture_setting(
    {
        "penguins": "The penguins together",
        "groups": "The penguins by species",
        "blots": "Digits with a blot",
        "weights": "The weights for those digits",
        "people": "Invented people",
    }
)
ADELIES = Setting(
    "adelies", "Adélies", Integer(5, 100, tuple(range(5, 101, 5))), "100",
    "How many Adélie penguins the network learns from.",
)  # fmt: skip
GENTOOS = Setting(
    "gentoos", "Gentoos", Integer(0, 60, (0, 3, 5, *range(10, 61, 5))), "3",
    "How many Gentoo penguins the network learns from.",
)  # fmt: skip
BLOTS = Setting(
    "blots", "Percent of 3s with a blot", Integer(0, 100, tuple(range(0, 101, 10))), "0",
    "Every training 8 has a blot. This is the share of the training 3s that have one too.",
)  # fmt: skip
TEST_BLOTS = Setting(
    "test_blots", "Test digits with a blot", Choice({"8": "The 8s", "none": "None", "3": "The 3s"}),
    "8", "Which of the test digits have a blot.",
)  # fmt: skip
GIVEN = Setting(
    "given", "The network is given",
    MultiChoice({"skill": "Skill", "group": "Group", "town": "Part of town"}, least=1),
    "skill,group,town", "The columns that are its inputs.",
)  # fmt: skip
LABELS = Setting(
    "labels", "Labels", Choice({"past": "Past decisions", "fair": "Fair decisions"}), "past",
    "Past managers asked for more skill from Squares. Fair ones ask the same from everyone.",
)  # fmt: skip

FORM = Form("", (PICTURE, ADELIES, GENTOOS, BLOTS, TEST_BLOTS, GIVEN, LABELS))
