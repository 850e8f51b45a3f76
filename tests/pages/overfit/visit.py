from tests.support.visit import Visit

VISIT = Visit(
    query="?step=4",
    button="Play",
    sideways_picture=("?step=2", ".stage .picture"),
    callback_queries=("?step=9",),
)
