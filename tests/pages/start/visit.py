from tests.support.visit import Visit

VISIT = Visit(slider="Turn the line", opens_on_plot=True)
