"""/attention: GPT-2's stored numbers, and the task on other starts than the lesson's."""

import numpy as np
import pytest

from dashboard.pages.attention.model import gpt2
from dashboard.replay import replay
from engine.models.attention import attend


@pytest.mark.parametrize("name", gpt2()["texts"])
def test_our_attention_gives_gpt2s_own_shares_from_its_query_and_keys(name):
    text = gpt2()["texts"][name]
    query, keys = np.array(text["query"]), np.array(text["keys"])
    assert attend(query, keys, keys)[1] == pytest.approx(text["shares"], abs=0.002)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_one_head_solves_what_a_window_cannot(seed):
    window, head = (
        replay(f"/attention?epoch=30&seed={seed}&network={name}")["test_accuracy"]
        for name in ("window", "attention")
    )
    assert window < 0.4
    assert head > 0.99
