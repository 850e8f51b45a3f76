"""Which way is downhill?

The gradient says how the mean loss changes with each parameter. The chain rule finds all of it in
one walk back through the layers, carrying delta = dloss/dz:

    dloss/dW = delta @ input.T         a weight matters as much as the input it carries
    dloss/db = delta, summed
    delta before = (W.T @ delta) * f'  blame is shared out by weight, then scaled by slope

    >>> x, y = np.array([[2.0], [4.0]]), np.array([[1.0]])
    >>> gradient(Network(), np.zeros(3), x, y).tolist()
    [-1.0, -2.0, -0.5]
"""

from collections.abc import Sequence

import numpy as np

from engine import Array
from engine.activations import ACTIVATIONS
from engine.forward import forward
from engine.losses import OUTPUTS
from engine.network import Network


def gradient(
    network: Network, parameters: Array, inputs: Array, y: Array, masks: Sequence[Array] = ()
) -> Array:
    """The mean loss's slope along each parameter, laid out like the parameters."""
    working = forward(network, parameters, inputs, masks)
    slope = ACTIVATIONS[network.activation].slope
    flat = (*parameters.shape[:-1], -1)
    delta = OUTPUTS[network.output].slope(working[-1].z, y)
    pieces: list[Array] = []
    for depth in reversed(range(len(working))):
        layer = working[depth]
        dW, db = delta @ layer.input.mT, np.add.reduce(delta, axis=-1)
        pieces = [dW.reshape(flat), db, *pieces]
        if depth > 0:
            # For a layer of one unit, * gives the same numbers as @ in half the time.
            delta = layer.W.mT * delta if delta.shape[-2] == 1 else layer.W.mT @ delta
            delta *= slope(working[depth - 1].a)
            if masks:
                delta *= masks[depth - 1]
    # Divide last, so that terms which should cancel give exactly 0: Adam would magnify any dust.
    return np.concatenate(pieces, axis=-1) / float(y.shape[-1])
