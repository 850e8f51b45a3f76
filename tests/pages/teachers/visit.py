from tests.support.visit import Visit

VISIT = Visit(query="?lesson=neuron", words="Misconceptions")
