from tests.support.visit import Visit

VISIT = Visit(
    query="?picture=learning&step=10&stop=2", button="Play", accessibility_query="?step=7"
)
