"""/bend: the network bends the plane, then cuts it straight."""

from dashboard.catalog import Page
from dashboard.pages.bend.model import describe_bending, moons_cut_by
from dashboard.scenes.own_line import ANGLE, LINE, SHIFT
from dashboard.settings.setting import Form
from dashboard.settings.viewing import CAMERA, PACE, PROGRESS

PAGE = Page(
    __name__,
    Form("", (PROGRESS, PACE, *CAMERA, *LINE)),
    needs_steps=True,
    facts=lambda values: moons_cut_by(values[ANGLE], values[SHIFT]),
    describe=describe_bending,
    fact_labels={"right_before_bending": "Correct", "right_after_bending": "Correct"},
)
