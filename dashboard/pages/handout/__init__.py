"""/handout: a lesson or a worksheet on paper, or its key."""

from dashboard.catalog import Page
from dashboard.course.handouts import HANDOUT_PATH, IS_KEY, LESSON
from dashboard.settings.assignment import EMBED
from dashboard.settings.setting import Form
from dashboard.settings.worksheets import TEXT, WORKSHEET

PAGE = Page(__name__, Form(HANDOUT_PATH, (IS_KEY, LESSON, WORKSHEET, EMBED, TEXT)), "Handout")
