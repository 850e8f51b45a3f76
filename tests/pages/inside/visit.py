from tests.support.visit import Visit

VISIT = Visit(query="?step=12", button="Play")
