"""/answers: what a student has handed in."""

from dashboard.catalog import Page
from dashboard.settings.assignment import EMBED
from dashboard.settings.setting import Form
from dashboard.settings.worksheets import ANSWERS_PATH, HANDED, WORK

PAGE = Page(__name__, Form(ANSWERS_PATH, (HANDED, EMBED, WORK)), "Answers handed in")
