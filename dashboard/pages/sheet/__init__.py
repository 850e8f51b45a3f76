"""/sheet: a teacher's worksheet. Its link holds its text, which names its scene."""

from dashboard.catalog import Page
from dashboard.course.worksheets import form_in
from dashboard.settings.assignment import EMBED
from dashboard.settings.setting import Form
from dashboard.settings.worksheets import SHEET_PATH, TEXT, WORKSHEET

SHEET = Form(SHEET_PATH, (WORKSHEET, EMBED, TEXT))
PAGE = Page(__name__, SHEET, "A worksheet", form_in=form_in)
