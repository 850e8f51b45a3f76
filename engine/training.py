"""How do the steps add up to learning?

Forward to get the answers, backward to get the gradient, and a step downhill. Then again.

    >>> import numpy as np
    >>> points = Points(np.array([[-1.0, 1.0], [0.0, 0.0]]), np.array([[0.0, 1.0]]))
    >>> train(Network(), np.zeros(3), points, Hyperparameters("sgd", lr=1.0), epochs=1).tolist()
    [0.5, 0.0, 0.0]
"""

from engine import Array
from engine.backward import backward, mean_gradient
from engine.batches import batches
from engine.data.datasets import Points
from engine.forward import forward
from engine.network import Network
from engine.optimizers import OPTIMIZERS
from engine.randomness import Seeds
from engine.regularisers import dropout_masks, penalty_gradient, shrink
from engine.state import Hyperparameters, State, initial_state


def train(
    network: Network, parameters: Array, points: Points, hyper: Hyperparameters, epochs: int
) -> Array:
    state = initial_state(parameters, hyper)
    for epoch in range(epochs):
        for batch in batches(points, hyper.batch, 0, epoch, hyper.order):
            state = step(network, batch, hyper, state)
    return state.parameters


def step(
    network: Network, batch: Points, hyper: Hyperparameters, state: State, seeds: Seeds = 0
) -> State:
    masks = dropout_masks(network, hyper.dropout, batch.y.shape[-1], seeds, state.steps + 1)
    layers = forward(network, state.parameters, batch.x, masks)
    gradients = backward(network, layers, batch.y, masks)
    return update(network, mean_gradient(gradients), hyper, state)


def update(network: Network, gradient: Array, hyper: Hyperparameters, state: State) -> State:
    """Move the parameters against the gradient. A penalty acts before the move, or after it."""
    old, steps = state.parameters, state.steps + 1
    penalty = hyper.penalty if hyper.l1 or hyper.l2 else None
    if penalty == "gradient":
        gradient = gradient + penalty_gradient(network.is_weight, old, hyper.l1, hyper.l2)
    move, memory = OPTIMIZERS[hyper.optimizer].update(gradient, state.memory, hyper.lr, steps)
    new = old + move
    if penalty == "shrink":
        new = shrink(network.is_weight, old, new, hyper.lr * hyper.l1, hyper.lr * hyper.l2)
    return State(new, memory, steps)
