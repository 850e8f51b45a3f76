from tests.support.visit import Visit

VISIT = Visit(
    query="?step=7",
    slider="Neurons per layer",
    button="Play",
    sideways_picture=("?step=4", ".activation-graph"),
)
