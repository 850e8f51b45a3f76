import random
from urllib.parse import urlencode

import pytest

from dashboard.settings import links
from dashboard.settings.forms import FORMS, PLAYGROUND
from scripts.write_reference import FILE, reference

JUNK = ["", " ", "nan", "inf", "-1", "1e999", "1e-999", "0x10", "٣", "²", "9" * 5000, "<b>", "\0"]
JUNK += [",", "1,,2", "1:2:3", "0:w9.9.9:1", "{%renderer%}", "%", "1.5", "2", "relu", "😀", "1;2"]


def read(query):
    return links.read(PLAYGROUND, "/playground?" + query)


@pytest.mark.parametrize(
    ("query", "key", "text"),
    [
        ("lr=0.0123", "lr", "0.0123"),
        ("LR=1E-3", "lr", "0.001"),
        ("stop=1e+3", "stop", "1000"),
        ("activation=ReLU", "activation", "relu"),
        ("hidden=", "hidden", ""),
        ("hidden=4%2C+2", "hidden", "4,2"),
        ("lr=1&amp;batch=7", "batch", "7"),
        ("utm_source=x&fbclid=y&seed=3", "seed", "3"),
        ("changes=9:lr:1,0:W1.1.2:-2", "changes", "0:w1.1.2:-2,9:lr:1"),
    ],
)
def test_good_values_are_kept_exactly_and_quietly(query, key, text):
    assert (read(query).texts[key], read(query).notices) == (text, ())


@pytest.mark.parametrize(
    ("query", "key", "text"),
    [
        ("lr=fast", "lr", "0.03"),
        ("lr=99", "lr", "10"),
        ("hidden=99,0", "hidden", "16,1"),
        ("hidden=1,1,1,1,1,1,1", "hidden", "1,1,1,1,1,1"),
        ("features=", "features", "x1,x2"),
        ("epoch=50&stop=20", "epoch", "20"),
        ("seed=1&seed=2", "seed", "2"),
        ("changes=0:w1.9.1:1,4:lr:1", "changes", "4:lr:1"),
    ],
)
def test_bad_values_get_the_default_or_limit_and_a_notice_naming_the_key(query, key, text):
    values = read(query)
    assert values.texts[key] == text
    assert [notice for notice in values.notices if notice.startswith(key)]


def test_an_unknown_key_is_named():
    assert "colour" in read("colour=red").notices[0]


def test_defaults_are_left_out_and_bulk_goes_in_the_fragment():
    changes = ",".join(f"{epoch}:lr:0.5" for epoch in range(1, 60))
    assert links.write(read("lr=0.03&hidden=8,8")) == "/playground"
    assert links.write(read(f"changes={changes}&seed=1")) == f"/playground?seed=1#changes={changes}"


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_whatever_junk_becomes_is_written_as_a_link_that_reads_back_the_same(form):
    luck, keys = random.Random(0), [setting.key for setting in form] + ["other"]
    for _ in range(150):
        query = urlencode([(luck.choice(keys), luck.choice(JUNK)) for _ in range(4)])
        values = links.read(form, "?" + query)
        assert links.read(form, links.write(values)).texts == values.texts, query


def test_the_link_reference_is_current():
    """If not, run `make reference`."""
    assert FILE.read_text(encoding="utf-8") == reference()
