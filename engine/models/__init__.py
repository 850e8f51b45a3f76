"""Networks for pictures and for text. Each gives a score for every class.

Read in this order:

    classifier     What do they all share?
    convolution    How can one neuron look everywhere?
    pooling        Did it find its pattern anywhere?
    filters        How does a network of filters read a picture?
    embedding      How can a letter be an input?
    next_token     How does a network guess what comes next?
    sampling       How do guesses become new text?
    attention      How can a network choose what to look at?
    lookup         How does one head answer a question?

The notation is that of `engine/__init__.py`. A network's weights are a dictionary, `w`.
"""
