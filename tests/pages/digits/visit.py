from tests.support.visit import Visit

VISIT = Visit(query="?step=11", button="Play")
