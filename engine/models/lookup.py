"""How does one head answer a question?

"Fox red, owl blue. Owl?" Each fact is one vector: the sum of its two words' embeddings. A matrix
makes the last word into a query, and another makes each fact into a key. The facts themselves are
the values. One dense layer turns their mix into a score for each answer.

    tokens   (2 * facts + 1, points), in the order of the text

    >>> lookup_network(tokens=24, dimensions=16, classes=12).size
    1100
"""

from typing import Any

import numpy as np

from engine import Array, Integers
from engine.models.attention import attend, attention_slopes
from engine.models.classifier import Classifier, Weights
from engine.models.embedding import embed, table_slopes


def forward(w: Weights, tokens: Integers) -> tuple[Array, Any]:
    words = embed(w["table"], tokens.T)
    facts, asked = words[:, :-1:2] + words[:, 1::2], words[:, -1]
    queries, keys = asked @ w["to_query"], facts @ w["to_key"]
    mixed, shares = attend(queries, keys, facts)
    return w["W"] @ mixed.T + w["b"], (tokens, facts, asked, queries, keys, mixed, shares)


def backward(w: Weights, kept: Any, delta: Array) -> Weights:
    tokens, facts, asked, queries, keys, mixed, shares = kept
    of_queries, of_keys, of_facts = attention_slopes(queries, keys, facts, shares, delta.T @ w["W"])
    of_facts += of_keys @ w["to_key"].T
    of_asked = of_queries @ w["to_query"].T
    of_words = np.concatenate([of_facts.repeat(2, axis=1), of_asked[:, None]], axis=1)
    size = asked.shape[1]
    return {
        "table": table_slopes(w["table"], tokens.T, of_words),
        "to_query": asked.T @ of_queries,
        "to_key": facts.reshape(-1, size).T @ of_keys.reshape(-1, size),
        "W": delta @ mixed,
        "b": delta.sum(axis=1, keepdims=True),
    }


def attention_shares(w: Weights, tokens: Integers) -> Array:
    """(points, facts)"""
    return np.asarray(forward(w, tokens)[1][-1])


def lookup_network(tokens: int, dimensions: int, classes: int) -> Classifier:
    shapes = {
        "table": (tokens, dimensions),
        "to_query": (dimensions, dimensions),
        "to_key": (dimensions, dimensions),
        "W": (classes, dimensions),
        "b": (classes, 1),
    }
    return Classifier(shapes, forward, backward)
