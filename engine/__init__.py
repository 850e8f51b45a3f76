"""A neural network from scratch, in numpy. Each file answers one question.

Read in this order:

    activations      Where does the bend come from?
    losses           How wrong is an answer?
    network          What is a network made of?
    initializers     Where do the weights begin?
    forward          How does a point become an answer?
    backward         Which way is downhill?
    optimizers       How far should a step go?
    regularisers     How do we stop it memorising?
    batches          Which points does a step look at?
    state            What does training need to know?
    training         How do the steps add up to learning?
    resuming         How does training stop, and go on?
    experiment       What if something is changed on the way?

Then, in any order:

    data/            What is there to learn, and how is it prepared?
    analysis/        What has a network learned, and was it luck?
    models/          How do networks read pictures and text?

`randomness` supplies every random number, and `products` a quicker `@`. Read them as they come up.

Notation, the same here as in the lessons:

    x      inputs, (features, points). Each point is a COLUMN.
    y      labels, (1, points): a class, counting from 0, or in a regression an amount
    W      a layer's weights, (units, inputs)
    b      its biases, (units, 1)
    z      its sums, z = W @ a + b. The last layer's z is the network's score.
    a      its outputs, a = f(z), which are the next layer's inputs
    delta  the loss's slope along each of its sums, dloss/dz

Any array may have extra axes in front, written `...`. The code that trains one network then
trains a hundred side by side.
"""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Flags = NDArray[np.bool_]
Integers = NDArray[np.int64]
