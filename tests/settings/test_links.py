import random
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dashboard.catalog import forms
from dashboard.settings import links
from dashboard.settings.assignment import assignment_link
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.kinds import UnusableError
from dashboard.settings.own import Own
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


@pytest.mark.parametrize("form", forms().values(), ids=forms())
def test_whatever_junk_becomes_is_written_as_a_link_that_reads_back_the_same(form):
    luck, keys = random.Random(0), [setting.key for setting in form] + ["other"]
    for _ in range(150):
        query = urlencode([(luck.choice(keys), luck.choice(JUNK)) for _ in range(4)])
        values = links.read(form, "?" + query)
        unused = {key: "" for key in links.OWN_KEYS if key in values.texts}  # data is never own
        assert links.read(form, links.write(values)).texts == values.texts | unused, query


PIECES = [f"&{setting.key}=" for setting in PLAYGROUND] + JUNK + ["#", "%23", "\ud800", ".end"]
PIECES += ["#dataset=xor", "&noise=", "&networkShape=", "&numNodes1_hide=true", "assigned=1"]


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=12))
def test_any_link_is_read_and_what_is_written_of_it_is_stable(pieces):
    written = links.write(read("".join(pieces)))
    again = links.read(PLAYGROUND, written)
    assert (links.write(again), again.notices) == (written, ())


@pytest.mark.parametrize(
    ("query", "refused"),
    [
        ("result=1#weights=1.eJwDAAAAAAE" + "-" * 250_000 + ".end", True),
        ("x=1#noise=" + "1" * 250_000 + "x", False),
    ],
    ids=["dashes", "digits"],
)
def test_a_long_run_of_one_character_is_named_as_unusable(query, refused):
    values = read(query)
    assert (bool(values.refusal), len(values.notices) > 0) == (refused, True)


def test_punctuation_at_the_end_of_a_link_is_escaped():
    assert links.write(read("title=Go, now.")) == "/playground?title=Go,%20now%2E"


def test_own_points_are_written_only_where_they_are_needed():
    points = Own(x1=[0, 1], x2=[0, 1], y=[0, 1]).text
    assert (
        links.write(read(f"data=xor&file=abc&positive=yes#own={points}")) == "/playground?data=xor"
    )
    assert links.write(read(f"data=own#own={points}")).endswith(points)
    from_file = read(f"data=own&file=abc#own={points}")
    assert links.write(from_file) == "/playground?data=own&file=abc"
    assert links.write(from_file, keep_points=True).endswith(points)


@pytest.mark.parametrize("task", ["Short.", "Long enough for the fragment. " * 11])
def test_wherever_an_assignment_is_cut_it_says_so(task):
    link = assignment_link(read("data=rings"), task=task, goal="epoch<=5", lock="data,lr")
    whole = links.read(PLAYGROUND, link + ").")
    assert (whole.refusal, whole.notices, whole.texts["lock"]) == ("", (), "data,lr")
    for end in range(len("/playground?a"), len(link)):
        assert "cut short" in links.read(PLAYGROUND, link[:end]).refusal, link[:end]
    assert "Upgrade" in links.read(PLAYGROUND, link.replace("assigned=1", "assigned=2")).refusal


def test_an_assignment_starts_at_epoch_0_unless_its_training_is_kept():
    values = read("epoch=9&changes=0:b1.1:2,5:lr:0.1,6:b1.2:1,20:lr:1")
    assert assignment_link(values) == "/playground?assigned=1&lr=0.1&changes=0:b1.1:2&end=1"
    assert "20:lr:1&epoch=9" in assignment_link(values, keep_training=True)
    with pytest.raises(UnusableError, match="Goal: “test_accuracy>=”"):
        assignment_link(values, goal="test_accuracy>=")


def test_the_link_reference_is_current():
    """If not, run `make reference`."""
    assert FILE.read_text(encoding="utf-8") == reference()
