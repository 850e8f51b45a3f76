from tests.support.visit import Visit

VISIT = Visit(query="?step=11", button="Play", callback_queries=("?step=2",))
