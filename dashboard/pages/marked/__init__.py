"""/marked: the marks that a teacher has given back to one student."""

from dashboard.catalog import Page
from dashboard.course.marked_copies import COPY, MARKED, MARKED_PATH
from dashboard.settings.assignment import EMBED
from dashboard.settings.setting import Form

PAGE = Page(__name__, Form(MARKED_PATH, (MARKED, EMBED, COPY)), "Your marks")
