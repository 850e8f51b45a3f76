import numpy as np
import pytest

from engine.data.datasets import Points
from engine.data.splitting import prepare, sample

RANDOM = np.random.RandomState(0)
POINTS = Points(RANDOM.randn(2, 100) * [[10], [0.01]] + 170, (np.arange(100) < 20)[None] * 1.0)


def test_each_class_is_held_out_alike_and_only_training_rows_set_the_scale():
    data = prepare(POINTS, 0.25, seeds=3)
    assert (data.test.y.size, data.test.y.sum()) == (25, 5)
    np.testing.assert_allclose(data.train.x.mean(axis=1), 0, atol=1e-9)
    np.testing.assert_allclose(data.train.x.std(axis=1), 1)
    back = np.hstack([data.train.x, data.test.x]) * data.spread + data.centre
    np.testing.assert_allclose(np.sort(back), np.sort(POINTS.x))


def test_several_seeds_split_as_each_would_alone():
    together = prepare(POINTS, 0.3, seeds=(1, 2))
    np.testing.assert_allclose(together.test.x[1], prepare(POINTS, 0.3, seeds=2).test.x, atol=1e-9)


def test_a_column_that_never_varies_stays_finite():
    data = prepare(Points(np.array([[1.0, 2, 3], [0.1] * 3]), np.array([[0.0, 1, 1]])), 0.9, 0)
    assert data.train.y.size == 2
    assert data.train.x[1] == pytest.approx(0)
    assert data.window.bottom < 0 < data.window.top


def test_a_sample_keeps_a_rare_class():
    rare = Points(np.zeros((2, 9000)), (np.arange(9000) == 77)[None] * 1.0)
    assert sample(rare, 100).y.shape == (1, 100)
    assert sample(rare, 100).y.sum() == 1
