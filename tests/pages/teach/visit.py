from tests.support.visit import Visit

VISIT = Visit(words="How many examples", accessibility_query="?step=2")
