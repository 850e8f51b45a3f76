from tests.support.visit import Visit

VISIT = Visit(
    query="?step=6",
    slider="Bias b",
    phone_slider=("?step=3", "Bias b", "0.6"),
)
