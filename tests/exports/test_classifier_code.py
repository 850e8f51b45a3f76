"""The programs for filters, embeddings and attention. PyTorch's use its own layers and slopes."""

import pytest

from dashboard.errors import RefusedError
from dashboard.exports.code import abridged, program
from dashboard.pages.words.own_words import packed_words
from dashboard.replay import any_values_of, replay
from tests.support.generated import EXACT, run
from tests.support.sketches import project

OWN_WORDS, _ = packed_words(" ".join(f"{a}{b}{a}" for a in "αβγ'ü" for b in "xyz字ñé"))
LINKS = {
    "filters": "/filters?epoch=3",
    "small filters": "/filters?epoch=2&size=3&filters=4&seed=7",
    "whole picture": "/filters?epoch=3&size=12",
    "three digits": "/teach?epoch=30&source=digits&examples=3",
    "drawings": f"/teach?epoch=30#drawings={project(examples=8)['drawings']}",
    "names": "/words?epoch=3",
    "own words": f"/words?epoch=9&source=own&window=2&dimensions=5#words={OWN_WORDS}",
    "window": "/attention?epoch=5",
    "attention": "/attention?epoch=10&network=attention&facts=3",
}


@pytest.mark.parametrize("library", EXACT)
@pytest.mark.parametrize("name", LINKS)
def test_a_program_reaches_the_pages_loss(name, library, capsys):
    page = replay(LINKS[name])
    text = program(any_values_of(LINKS[name]), library, page["epoch"])
    told = run(text, library, capsys)
    assert page["notices"] == []
    assert len(abridged(text)) < 6000
    for which in ("train", "test"):  # drawings have no test loss
        assert told.get(f"{which} loss", 0) == pytest.approx(page[f"{which}_loss"] or 0, rel=1e-6)


@pytest.mark.parametrize(
    ("link", "library", "why"),
    [
        ("/filters", "keras", "cannot write this network"),
        ("/teach?step=2", "numpy", "nothing to train"),
    ],
)
def test_a_program_that_cannot_be_written_says_why(link, library, why):
    with pytest.raises(RefusedError, match=why):
        program(any_values_of(link), library, 3)
