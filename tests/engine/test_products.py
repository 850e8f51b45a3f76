import itertools

import numpy as np

from engine.products import multiplier, product


def test_a_product_has_the_very_numbers_of_matmul_whatever_the_shapes_and_layout():
    luck = np.random.default_rng(0)
    sizes = 1, 2, 8, 33
    cases = itertools.product([(), (3,)], sizes, sizes, sizes, [0, 20])
    for runs, units, inputs, points, spare in cases:
        W, delta = (luck.normal(size=(*runs, units, columns)) for columns in (inputs, points))
        x = luck.normal(size=(*runs, inputs, points + spare))[..., :points]
        for A, B in (W, x), (delta, x.mT), (W.mT, delta):
            np.testing.assert_array_equal(product(A, B), A @ B, strict=True)
            written = np.empty_like(A @ B)
            multiplier(A, B)(A, B, written)
            np.testing.assert_array_equal(written, A @ B, strict=True)
