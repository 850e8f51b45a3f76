from tests.support.visit import Visit

VISIT = Visit(query="?step=3", slider="Bias b", opens_on_plot=True)
