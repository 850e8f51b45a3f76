from tests.support.visit import Visit

VISIT = Visit(query="?step=2", slider="Gentoos", accessibility_query="?step=2")
