"""/descent: learning is walking downhill."""

from dashboard.catalog import Page
from dashboard.pages.descent.descriptions import describe_descent
from dashboard.pages.descent.fit import fit_drawing
from dashboard.pages.descent.model import descent_facts
from dashboard.pages.descent.settings import DESCENT, new_start_rewinds
from dashboard.settings.setting import Form
from dashboard.settings.viewing import CAMERA

PAGE = Page(
    __name__,
    Form("", (*DESCENT, *CAMERA), consequences=(new_start_rewinds,)),
    facts=descent_facts,
    describe=describe_descent,
    drawing=fit_drawing,
)
