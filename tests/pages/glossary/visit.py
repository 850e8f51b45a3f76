from tests.support.visit import Visit

VISIT = Visit(words="activation")
