from tests.support.visit import Visit

VISIT = Visit(query="?step=6", button="Play")
