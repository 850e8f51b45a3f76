from dashboard.course.starting_texts import starting_text
from dashboard.settings.worksheets import sheet_link
from tests.support.visit import Visit


def query_from(lesson):
    return sheet_link(starting_text(lesson)).removeprefix("/sheet")


VISIT = Visit(
    query=query_from("shapes") + "&step=2", button="Play", callback_queries=(query_from("neuron"),)
)
