from tests.support.visit import Visit

VISIT = Visit(words="Join a class")
