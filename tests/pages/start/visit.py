from tests.support.visit import Visit

VISIT = Visit(slider="Turn the line")
