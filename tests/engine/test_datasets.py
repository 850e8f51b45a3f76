import numpy as np
import pytest

from engine.data.datasets import DATASETS, generate


@pytest.mark.parametrize("name", DATASETS)
def test_test_points_never_change_the_training_points(name):
    few, many = generate(name, 40, 2), generate(name, 40, 500)
    np.testing.assert_array_equal(few.train.x, many.train.x)


@pytest.mark.parametrize("name", ["rings", "circles", "moons", "xor", "spiral", "blobs"])
def test_classes_are_balanced_in_view_and_test_points_are_new(name):
    data = generate(name, 200, 200)
    left, right, bottom, top = data.window
    x1, x2 = data.train.x
    assert data.train.y.mean() == data.test.y.mean() == 0.5
    assert ((left < x1) & (x1 < right) & (bottom < x2) & (x2 < top)).mean() > 0.99
    assert not set(x1) & set(data.test.x[0])


def test_shapes_are_as_described():
    def radii(name, label):
        x, y = generate(name, 400, 0, noise=0).train
        return np.hypot(*x[:, y[0] == label])

    assert radii("rings", 1).max() <= 0.35
    assert 0.6 <= radii("rings", 0).min() < radii("rings", 0).max() <= 0.95
    np.testing.assert_allclose(radii("circles", 1), 0.5)
    np.testing.assert_allclose(radii("circles", 0), 1.2)
    np.testing.assert_allclose(radii("moons", 0), 1)
    assert radii("spiral", 0).max() == pytest.approx(1, abs=0.01)
    x, y = generate("xor", 400, 0).train
    assert np.abs(x).min() >= 0.1
    np.testing.assert_array_equal(x[0] * x[1] < 0, y[0] == 1)
    assert generate("xor4", 200, 0).train.y.size == 4
