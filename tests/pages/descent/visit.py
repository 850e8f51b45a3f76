from tests.support.visit import Visit

VISIT = Visit(slider="Weight w", sideways_picture=("?step=3", ".slot-curve .picture"))
