import numpy as np
import pytest
from sklearn import datasets

from engine.data.datasets import Points
from engine.data.splitting import prepare, sample
from engine.data.tables import Table, load

RANDOM = np.random.RandomState(0)
POINTS = Points(RANDOM.randn(2, 100) * [[10], [0.01]] + 170, (np.arange(100) < 20)[None] * 1.0)


def table(points, classes=("a", "b")):
    return Table(points, ("u", "v"), "label", classes)


def test_each_class_is_held_out_alike_and_only_training_rows_set_the_scale():
    data = prepare(table(POINTS), 0.25, seeds=3)
    assert (data.test.y.size, data.test.y.sum()) == (25, 5)
    np.testing.assert_allclose(data.train.x.mean(axis=1), 0, atol=1e-9)
    np.testing.assert_allclose(data.train.x.std(axis=1), 1)
    back = data.scale.undo(np.hstack([data.train.x, data.test.x]))
    np.testing.assert_allclose(np.sort(back), np.sort(POINTS.x))


def test_several_seeds_split_as_each_would_alone():
    together = prepare(table(POINTS), 0.3, seeds=(1, 2))
    np.testing.assert_allclose(
        together.test.x[1], prepare(table(POINTS), 0.3, seeds=2).test.x, atol=1e-9
    )


def test_a_column_that_never_varies_stays_finite():
    data = prepare(
        table(Points(np.array([[1.0, 2, 3], [0.1] * 3]), np.array([[0.0, 1, 1]]))), 0.9, 0
    )
    assert data.train.y.size == 2
    assert data.train.x[1] == pytest.approx(0)
    assert data.window.bottom < 0 < data.window.top


def test_a_sample_keeps_a_rare_class():
    rare = Points(np.zeros((2, 9000)), (np.arange(9000) == 77)[None] * 1.0)
    assert sample(rare, 100).y.shape == (1, 100)
    assert sample(rare, 100).y.sum() == 1


def test_a_sample_keeps_every_one_of_ten_classes():
    labels = np.minimum(np.arange(9000), 9)[None] * 1.0
    kept = sample(Points(np.zeros((2, 9000)), labels), 100).y
    assert (kept.size, set(kept[0])) == (100, set(range(10)))


def test_amounts_run_from_minus_one_to_one_and_come_back_in_their_own_units():
    prices = Points(POINTS.x, 1e5 + 900 * POINTS.x[:1])
    data = prepare(table(prices, classes=()), 0.25, seeds=0)
    assert (data.train.y.min(), data.train.y.max()) == pytest.approx((-1, 1))
    lengths = data.scale.undo(data.test.x)[:1]
    np.testing.assert_allclose(data.amounts.undo(data.test.y), 1e5 + 900 * lengths)


def test_an_unscaled_table_keeps_its_numbers():
    data = prepare(load("penguins"), 0.25, seeds=0, scaled=False)
    assert data.train.x[3].min() >= 2700


def test_pixels_share_one_spread():
    assert set(prepare(load("digits"), 0.25, seeds=0).scale.spread.flat) == {16}


@pytest.mark.parametrize("name", ["iris", "wine", "digits"])
def test_the_tables_are_the_published_ones(name):
    x, y = getattr(datasets, f"load_{name}")(return_X_y=True)
    np.testing.assert_array_equal(load(name).points.x.T, x)
    np.testing.assert_array_equal(load(name).points.y[0], y)


def test_the_penguins_are_the_342_with_measurements():
    assert np.bincount(load("penguins").points.y[0].astype(int)).tolist() == [151, 68, 123]
