from tests.support.visit import Visit

VISIT = Visit(slider="Neurons per layer", button="Play")
