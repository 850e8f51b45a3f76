from tests.support.visit import Visit

VISIT = Visit(words="Open your class")
