"""How does a network guess what comes next?

It looks through a window at the last few tokens. Their embeddings, side by side, are the inputs of
an ordinary network with one hidden layer. There is a class for each token that could come next.

    tokens   (window, points)

    >>> window_network(tokens=27, window=3, dimensions=2, hidden=32, classes=27).size
    1169
"""

from typing import Any

import numpy as np

from engine import Array, Integers
from engine.models.classifier import Classifier, Weights
from engine.models.embedding import embed, table_slopes


def forward(w: Weights, tokens: Integers) -> tuple[Array, Any]:
    inputs = embed(w["table"], tokens.T).reshape(-1, w["W1"].shape[1]).T
    hidden = np.maximum(w["W1"] @ inputs + w["b1"], 0)  # ReLU
    return w["W2"] @ hidden + w["b2"], (tokens, inputs, hidden)


def backward(w: Weights, kept: Any, delta: Array) -> Weights:
    tokens, inputs, hidden = kept
    before = (w["W2"].T @ delta) * (hidden > 0)
    return {
        "table": table_slopes(w["table"], tokens.T, before.T @ w["W1"]),
        "W1": before @ inputs.T,
        "b1": before.sum(axis=1, keepdims=True),
        "W2": delta @ hidden.T,
        "b2": delta.sum(axis=1, keepdims=True),
    }


def window_network(
    tokens: int, window: int, dimensions: int, hidden: int, classes: int
) -> Classifier:
    shapes = {
        "table": (tokens, dimensions),
        "W1": (hidden, window * dimensions),
        "b1": (hidden, 1),
        "W2": (classes, hidden),
        "b2": (classes, 1),
    }
    return Classifier(shapes, forward, backward)
