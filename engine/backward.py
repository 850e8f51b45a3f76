"""Which way is downhill?

The gradient says how the loss changes with each parameter. The chain rule finds all of it in one
walk back through the layers, carrying delta = dloss/dz:

    dloss/dW = delta @ input.T         a weight matters as much as the input it carries
    dloss/db = delta, summed
    delta before = (W.T @ delta) * f'  blame is shared out by weight, then scaled by slope

    >>> x, y = np.array([[2.0], [4.0]]), np.array([[1.0]])
    >>> [layer] = backward(Network(), forward(Network(), np.zeros(3), x), y)
    >>> layer.delta.tolist(), layer.dW.tolist()
    ([[-0.5]], [[-1.0, -2.0]])
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine import Array
from engine.activations import ACTIVATIONS
from engine.forward import LayerValues, forward
from engine.losses import OUTPUTS
from engine.network import Network
from engine.products import product


@dataclass(slots=True)
class LayerGradient:
    """One layer's slopes. `delta` has a column for each point; the others are sums over them."""

    delta: Array
    dW: Array
    db: Array


def backward(
    network: Network, layers: Sequence[LayerValues], y: Array, masks: Sequence[Array] = ()
) -> list[LayerGradient]:
    """Each layer's slopes, from the values that `forward` kept. The first layer comes first."""
    slope = ACTIVATIONS[network.activation].slope
    delta = OUTPUTS[network.output].slope(layers[-1].z, y)
    gradients: list[LayerGradient] = []
    for depth in reversed(range(len(layers))):
        layer = layers[depth]
        dW = product(delta, layer.input.mT)  # product(A, B) is A @ B
        gradients.append(LayerGradient(delta, dW, np.add.reduce(delta, -1)))
        if depth > 0:
            delta = product(layer.W.mT, delta)
            delta *= slope(layers[depth - 1].a)
            if masks:
                delta *= masks[depth - 1]
    return gradients[::-1]


def mean_gradient(gradients: Sequence[LayerGradient]) -> Array:
    """The mean loss's slope along each parameter, laid out like the parameters."""
    shape = gradients[0].delta.shape
    flat, points = (*shape[:-2], -1), shape[-1]
    pieces: list[Array] = []
    for layer in gradients:
        pieces += layer.dW.reshape(flat), layer.db
    # Divide last, so that terms which should cancel give exactly 0. Adam would magnify any error.
    return np.concatenate(pieces, axis=-1) / float(points)


def gradient(
    network: Network, parameters: Array, inputs: Array, y: Array, masks: Sequence[Array] = ()
) -> Array:
    return mean_gradient(backward(network, forward(network, parameters, inputs, masks), y, masks))
