"""/fair: its penguins' story does not rest on who was picked for the test."""

import numpy as np

from dashboard.catalog import forms
from dashboard.pages.fair import model
from dashboard.settings import links


def test_a_group_that_was_left_out_does_worse_whoever_is_tested(monkeypatch):
    def gentoo_accuracy(query):
        return model.fair_facts(links.read(forms()["/fair"], query))["gentoo_accuracy"]

    monkeypatch.setattr(model, "_penguins", model._penguins.__wrapped__)
    monkeypatch.setattr(model, "_penguin_fit", model._penguin_fit.__wrapped__)
    found = []
    for seed in range(6):
        monkeypatch.setattr(model, "PENGUIN_SEED", seed)
        found.append([gentoo_accuracy(query) for query in ("?gentoos=0", "?gentoos=20")])
    left_out, collected = np.transpose(found)
    assert left_out.max() <= 0.6
    assert collected.mean() >= 0.8
    assert all(collected > left_out)
