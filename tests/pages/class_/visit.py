from tests.support.visit import Visit

VISIT = Visit(words="Teach a live class")
