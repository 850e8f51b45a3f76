from tests.support.samples import MARKED_COPIES
from tests.support.visit import Visit

QUERY = MARKED_COPIES[0]["link"].removeprefix("/marked")
VISIT = Visit(query=QUERY, words="Your answers", accessibility_query=QUERY)
