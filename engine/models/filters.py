"""How does a network of filters read a picture?

Convolution, max pooling and ReLU give one number for each filter: how strongly it found its
pattern. One dense layer turns those into scores.

A filter as large as the picture has only one place. It is then an ordinary hidden neuron.

    >>> filter_network(filters=16, size=5, classes=10).size
    586
"""

from typing import Any

import numpy as np

from engine import Array
from engine.models.classifier import Classifier, Weights
from engine.models.convolution import convolve, patches_of
from engine.models.pooling import filter_slopes, max_pool


def forward(w: Weights, pictures: Array) -> tuple[Array, Any]:
    patches = patches_of(pictures, w["filters"].shape[-1])
    largest, place = max_pool(convolve(w["filters"], patches))
    found = np.maximum(largest + w["b1"], 0)  # ReLU
    return w["W"] @ found + w["b2"], (patches, place, found)


def backward(w: Weights, kept: Any, delta: Array) -> Weights:
    patches, place, found = kept
    before = (w["W"].T @ delta) * (found > 0)
    return {
        "filters": filter_slopes(patches, place, before).reshape(w["filters"].shape),
        "b1": before.sum(axis=1, keepdims=True),
        "W": delta @ found.T,
        "b2": delta.sum(axis=1, keepdims=True),
    }


def filter_network(filters: int, size: int, classes: int) -> Classifier:
    shapes = {
        "filters": (filters, size, size),
        "b1": (filters, 1),
        "W": (classes, filters),
        "b2": (classes, 1),
    }
    return Classifier(shapes, forward, backward)
