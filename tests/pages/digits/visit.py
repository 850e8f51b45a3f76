from tests.support.visit import Visit

VISIT = Visit(button="Play")
