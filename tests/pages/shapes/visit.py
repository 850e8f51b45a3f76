from tests.support.visit import Visit

VISIT = Visit(query="?step=4", slider="Neurons per layer", button="Play")
