import numpy as np
import pytest
from scipy.special import expit
from sklearn import metrics

from engine.analysis.thresholds import count_flags

RANDOM = np.random.RandomState(0)
Y = (RANDOM.rand(500) < 0.1) * 1.0
Z = np.append(2 * RANDOM.randn(499) + 3 * Y[:-1] - 2, 0)  # the last lies exactly on one half


@pytest.mark.parametrize("threshold", [0, 0.01, 0.2, 0.5, 0.77, 0.99, 1])
def test_counts_precision_and_recall_are_scikit_learns(threshold):
    found, called = count_flags(Z, Y, threshold), expit(Z) > threshold
    assert list(found) == metrics.confusion_matrix(Y, called, labels=[1, 0]).ravel().tolist()
    assert found.recall == metrics.recall_score(Y, called)
    assert found.accuracy == metrics.accuracy_score(Y, called)
    wanted = metrics.precision_score(Y, called, zero_division=np.nan)
    np.testing.assert_equal(found.precision, wanted)
