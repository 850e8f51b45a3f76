"""/words: its own text, in any script, and its sampling."""

import unicodedata

import numpy as np
import pytest

from dashboard.catalog import forms
from dashboard.pages.words import model
from dashboard.pages.words.own_words import MAX_KEPT, MAX_PASTED, packed_words
from dashboard.pages.words.pictures import OF_THE_LIST, OF_THE_NETWORK, picture_of
from dashboard.playback.classifier import ClassifierRun
from dashboard.settings import links
from dashboard.settings.kinds import UnusableError
from dashboard.trainer.models import trained_parameters

GREEK = (
    "ένα δύο τρία τέσσερα πέντε έξι επτά οκτώ εννέα δέκα νερό ψωμί σπίτι ήλιος θάλασσα βουνό "
    "δέντρο πόλη δρόμος βιβλίο σχολείο μέρα νύχτα γάτα"
)
RANDOM = np.random.RandomState(0)
UNSPACED = "".join(map(chr, 0x4E00 + RANDOM.zipf(1.2, 9000) % 3000))


def on(text, query=""):
    link = f"?source=own&epoch=5&{query}#words={packed_words(text)[0]}"
    return links.read(forms()["/words"], link)


@pytest.mark.parametrize(
    "text", [GREEK, UNSPACED, " ".join("x" * n for n in range(1, 17)) + " a b c d"]
)
@pytest.mark.parametrize("picture", [*OF_THE_LIST, *OF_THE_NETWORK])
def test_any_script_trains_and_every_picture_can_show_it(text, picture):
    values = on(text, f"picture={picture}&start=<b>x")
    drawn = picture_of(values, trained_parameters(values))
    assert values.notices == ()
    assert drawn.description.words
    assert "<b>x" not in drawn.html
    assert len(model.word_list(values).alphabet) <= model.MOST_LETTERS + 2


def test_a_text_gives_the_same_words_however_it_was_typed():
    messy = "\ufeff" + unicodedata.normalize("NFD", GREEK.title()).replace(" ", ",\r\n\xa012 ")
    assert packed_words(messy) == packed_words(GREEK)


@pytest.mark.parametrize(
    ("text", "why"),
    [("", "0 different words"), ("12 34 \0 🙂", "0 different"), ("a" * (MAX_PASTED + 1), "longer")],
    ids=["empty", "no letters", "long"],
)
def test_a_text_that_cannot_be_used_says_why(text, why):
    with pytest.raises(UnusableError, match=why):
        packed_words(text)


def test_a_long_text_says_how_much_is_used_and_fits_a_students_record():
    packed, notice = packed_words(" ".join(map(chr, range(0x4E00, 0x4E00 + 9000))))
    assert notice == f"Using the first {MAX_KEPT // 4:,} of its 9,000 different words."
    assert len(packed) < 19_000


def test_scoring_each_different_window_once_gives_the_plain_scores():
    values = links.read(forms()["/words"], "?epoch=2")
    run, parameters = model.run_of(values), trained_parameters(values)
    plain = ClassifierRun.loss_and_accuracy(run, parameters, run.test)
    assert run.loss_and_accuracy(parameters, run.test) == pytest.approx(plain)


def test_no_test_word_is_trained_on_and_a_short_text_is_remembered_more():
    def remembered(values):
        return model.word_facts(values, trained_parameters(values))["remembered"]

    names = links.read(forms()["/words"], "?epoch=20&temperature=0.7")
    assert set(model.word_list(names).train).isdisjoint(model.word_list(names).test)
    assert remembered(on(GREEK, "temperature=0.7").with_changes(epoch="20")) > remembered(names)
