from tests.support.visit import Visit

VISIT = Visit(query="?lesson=shapes", words="Step 1.", accessibility_query="?lesson=xor")
