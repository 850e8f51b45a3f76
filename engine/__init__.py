"""A neural network from scratch, in numpy. Each file answers one question.

Read in this order:

    datasets         What is there to learn?
    scatters         Where exactly does each point fall?
    measurements     What if the points are your own?
    features         What does the network get to see?
    activations      Where does the bend come from?
    losses           How wrong is an answer?
    network          What is a network made of?
    starts           Where do the weights begin?
    forward          How does a point become an answer?
    backprop         Which way is downhill?
    optimizers       How far should a step go?
    regularisers     How do we stop it memorising?
    batches          Which points does a step look at?
    training         How do the steps add up to learning?
    experiment       What if something is changed on the way?
    scores           How good is it?
    diagnostics      What shape has it learned, and has anything gone wrong?
    facets           Where exactly are the creases and the boundary?
    stages           What does each operation do to space?
    trials           Was it luck?

`randomness` supplies every random number and `cost` estimates time. Read them when they come up.

Notation, the same here as in the lessons:

    x    inputs, (features, points). Each point is a COLUMN.
    y    labels, (1, points): a class, 0 or 1, or in a regression an amount
    W    a layer's weights, (units, inputs)
    b    its biases, (units, 1)
    z    its sums, z = W @ a + b. The last layer's z is the network's score.
    a    its outputs, a = f(z), which are the next layer's inputs

Any array may have extra axes in front, written `...`. The code that trains one network then
trains a hundred side by side.
"""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Flags = NDArray[np.bool_]
Integers = NDArray[np.int64]
