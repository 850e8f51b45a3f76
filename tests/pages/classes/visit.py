from tests.support.visit import Visit

VISIT = Visit(query="?step=3", slider="Gentoo score")
