"""The engine beside scikit-learn's MLPClassifier: the spiral, 8,8 tanh, Adam at 0.03."""

import time
import warnings
from collections.abc import Callable
from functools import partial

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from threadpoolctl import threadpool_limits

from benchmarks.targets import Targets
from dashboard.dense.experiments import open_experiment
from dashboard.server.allocator import tune_allocator
from dashboard.settings import links
from dashboard.trials.cells import run_whole
from dashboard.trials.settings import TRIALS


def ours(query: str, epochs: int) -> None:
    experiment = open_experiment(query)
    experiment.advance(experiment.initial_state(), epochs)


def trial(query: str) -> list[float]:
    return [run.test_accuracy or 0 for run in run_whole(links.read(TRIALS, query))]


def theirs(epochs: int, seeds: int = 1, batch: int = 200, shuffle: bool = True) -> None:
    x, y = open_experiment("").data.train
    for seed in range(seeds):
        MLPClassifier(
            (8, 8), "tanh", alpha=0, batch_size=batch, learning_rate_init=0.03, max_iter=epochs,
            n_iter_no_change=epochs, shuffle=shuffle, random_state=seed,
        ).fit(x.T, y[0])  # fmt: skip


def quickest(*jobs: Callable[[], object], rounds: int = 5) -> list[float]:
    """Each job's best time. They take turns, so that a busy moment hits all alike."""

    def seconds(job: Callable[[], object]) -> float:
        began = time.perf_counter()
        job()
        return time.perf_counter() - began

    return list(np.min([[seconds(job) for job in jobs] for _ in range(rounds)], axis=0))


def main() -> None:
    targets = Targets()
    accuracies = np.array(trial("?epoch=1000"))
    targets.report(
        "Seeds of 20 with 95% right after 1,000 epochs", sum(accuracies >= 0.95), least=11
    )

    one, peer, unshuffled = quickest(
        partial(ours, "", 1000), partial(theirs, 1000), partial(theirs, 1000, shuffle=False)
    )
    targets.report("An epoch", 1000 * one, "µs")
    targets.report("One run, against MLPClassifier", peer / one, "times", least=3)
    targets.report("  with its shuffle off", unshuffled / one, "times", least=2.6)

    many, peer, unshuffled = quickest(
        partial(trial, "?seeds=100"),
        partial(theirs, 300, 100),
        partial(theirs, 300, 100, shuffle=False),
        rounds=2,
    )
    targets.report("100 seeds of 300 epochs, against MLPClassifier", peer / many, "times", least=8)
    targets.report("  with its shuffle off", unshuffled / many, "times")

    small, peer = quickest(partial(ours, "?batch=10", 100), partial(theirs, 100, batch=10))
    targets.report("Batches of 10, against MLPClassifier", peer / small, "times")
    few, more = quickest(partial(ours, "", 500), partial(ours, "?points=2000", 500))
    targets.report("An epoch's cost with ten times the points", more / few, "times", most=10)
    targets.finish()


if __name__ == "__main__":
    tune_allocator()
    warnings.simplefilter("ignore", ConvergenceWarning)
    with threadpool_limits(1):
        main()
