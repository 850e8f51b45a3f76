"""/matrix: what the hidden layer did."""

from typing import Any

from dashboard.catalog import Page
from dashboard.pages.matrix.model import describe_layer, layer_facts, layer_of
from dashboard.pages.matrix.settings import APPLE, MATRIX_PANELS, SCOPE, new_vector_rewinds
from dashboard.scenes.apples.settings import MATRIX
from dashboard.settings.setting import Form, Setting
from dashboard.settings.viewing import PACE, STAGE

SETTINGS: tuple[Setting[Any], ...] = (*MATRIX, SCOPE, APPLE, STAGE, PACE, MATRIX_PANELS)
PAGE = Page(
    __name__,
    Form("", SETTINGS, consequences=(new_vector_rewinds,)),
    facts=layer_facts,
    describe=describe_layer,
    picture=layer_of,
)
