from tests.support.visit import Visit

VISIT = Visit(
    query="?step=3",  # from above: a headless Firefox has no WebGL
    slider="Bias b",
    phone_slider=("?step=3", "Bias b", "0.6"),
)
