"""Training several students' runs together, whatever the shapes of their networks.

The more there are, the cheaper is each. Every number comes out as it would from the
engine's own step.
"""

import math
import time
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from itertools import pairwise

import numpy as np

from engine import Array
from engine.batches import batch_edges, shuffled
from engine.data.datasets import Points, generate
from engine.experiment import Experiment
from engine.network import Network
from engine.optimizers import OPTIMIZERS, warmed_up
from engine.regularisers import penalty_gradient, shrink
from engine.resuming import DIVERGENCE_LIMIT
from engine.stacked.networks import StackedNetworks
from engine.state import Hyperparameters, State

SUPPORTED_OPTIMIZERS = {"sgd", "momentum", "adam"}
SETTINGS = {"optimizer", "lr", "batch", "order", "l1", "l2", "penalty"}  # others must be unused
NETWORK_PARTS = {"features", "hidden", "activation", "output", "regression", "outputs"}
SAFE = DIVERGENCE_LIMIT**2 / 2  # a run that comes this near to diverging goes on alone


@dataclass(eq=False)
class WaitingRun:
    experiment: Experiment
    state: State
    until: int
    passed: list[State] = field(default_factory=list)  # only the last can be resumed from
    is_safe: bool = True
    came: float = field(default_factory=time.monotonic)

    @property
    def hyper(self) -> Hyperparameters:
        return self.experiment.hyper_at(self.state.epoch)

    @property
    def can_go_on(self) -> bool:
        return self.is_safe and self.state.epoch < self.until and not self.state.stopped


def _is_shuffled(experiment: Experiment, hyper: Hyperparameters) -> bool:
    return hyper.batch is not None and hyper.batch < experiment.examples.y.shape[-1]


def _is_supported(network: Network, hyper: Hyperparameters) -> bool:
    """Whatever is not listed here takes the engine's plain step, and so can never be wrong."""
    others = (name for name in Hyperparameters._fields if name not in SETTINGS)
    return (
        hyper.optimizer in SUPPORTED_OPTIMIZERS
        and all(getattr(hyper, name) == hyper._field_defaults.get(name) for name in others)
        and {part.name for part in fields(network)} == NETWORK_PARTS
    )


def group_key(experiment: Experiment, state: State) -> Hashable | None:
    """What runs must have in common to train together, or None for a run that cannot."""
    network, hyper, x = experiment.network, experiment.hyper_at(state.epoch), experiment.examples.x
    is_one_whole_run = state.parameters.ndim == 1 and not state.batch and state.diverged is None
    if not (is_one_whole_run and _is_supported(network, hyper)):
        return None
    is_shuffled = _is_shuffled(experiment, hyper)
    if not (is_shuffled or x.flags.c_contiguous):  # a transposed table is summed in another order
        return None
    shared = hyper if hyper.l1 or hyper.l2 else hyper.optimizer
    edges = batch_edges(x.shape[-1], hyper.batch, hyper.order)
    return shared, edges, is_shuffled, network.output, network.outputs


def _epochs_of_batches(runs: Sequence[WaitingRun]) -> Iterator[list[Points]]:
    """For one epoch after another, batches that hold every run's own points."""
    hyper, examples = runs[0].hyper, [run.experiment.examples for run in runs]
    edges = batch_edges(examples[0].y.shape[-1], hyper.batch, hyper.order)
    is_shuffled, epochs = _is_shuffled(runs[0].experiment, hyper), 0
    has_new_order = is_shuffled and any(run.hyper.order != "fixed" for run in runs)
    while True:
        if not epochs or has_new_order:
            each = [
                shuffled(points, run.experiment.seeds, run.state.epoch + epochs, run.hyper.order)
                if is_shuffled
                else points
                for run, points in zip(runs, examples, strict=True)
            ]
            x, y = (
                np.concatenate([points.x for points in each]),
                np.array([points.y for points in each]),
            )
            batches = [Points(x[:, i:j], y[..., i:j]) for i, j in pairwise(edges)]
        yield batches
        epochs += 1


class _Stack:
    """The runs' states as one, and `engine.training.update` for it."""

    def __init__(self, runs: Sequence[WaitingRun]) -> None:
        self.hyper, sizes = runs[0].hyper, [run.experiment.network.size for run in runs]
        self.networks = StackedNetworks([run.experiment.network for run in runs])
        order = self.networks.order
        self.networks.parameters[:] = np.concatenate([run.state.parameters for run in runs])[order]
        memories = zip(*(run.state.memory for run in runs), strict=True)
        self.memory = tuple(np.concatenate(parts)[order] for parts in memories)
        self.owner = np.repeat(range(len(runs)), sizes)[order]
        self.places = np.split(np.argsort(order), np.cumsum(sizes[:-1]))  # each run's parameters
        self.began = [(run.hyper.lr, run.state.steps) for run in runs]
        self.rates = np.array([lr for lr, _ in self.began])[self.owner]
        self.steps = 0

    def step(self, batch: Points) -> bool:
        """Whether every run is still far from diverging."""
        hyper, networks, old = self.hyper, self.networks, self.networks.parameters
        gradient, penalty = networks.gradient(*batch), (hyper.l1 or hyper.l2) and hyper.penalty
        self.steps += 1
        if hyper.optimizer == "adam":  # each run is at a step of its own, so warm up its rate here
            rates = [warmed_up(lr, steps + self.steps) for lr, steps in self.began]
            self.rates = np.array(rates)[self.owner]
        if penalty == "gradient":
            gradient = gradient + penalty_gradient(networks.is_weight, old, hyper.l1, hyper.l2)
        update = OPTIMIZERS[hyper.optimizer].update
        move, self.memory = update(gradient, self.memory, self.rates, math.inf)  # type: ignore[arg-type]
        new = old + move
        if penalty == "shrink":
            new = shrink(networks.is_weight, old, new, hyper.lr * hyper.l1, hyper.lr * hyper.l2)
        old[:] = new
        return bool(new @ new < SAFE)


@np.errstate(over="ignore", invalid="ignore")
def train_together(runs: Sequence[WaitingRun], epochs: int) -> None:
    """Take runs of one kind so many epochs on, or less if one of them nears divergence."""
    runs = sorted(runs, key=lambda run: _place_of(run.experiment.network))
    stack, frames, memories = _Stack(runs), [], []
    for _, batches in zip(range(epochs), _epochs_of_batches(runs), strict=False):
        if not all(map(stack.step, batches)):
            for run, places in zip(runs, stack.places, strict=True):
                own = stack.networks.parameters[places]
                run.is_safe = bool(own @ own < SAFE / (2 * len(runs)))
            break
        frames.append(stack.networks.parameters.copy())
        memories.append(stack.memory)
    table, steps = np.array(frames), len(batches)
    for run, places in zip(runs, stack.places, strict=True) if frames else ():
        began, rows = run.state, table[: run.until - run.state.epoch].take(places, axis=1)
        run.passed += [
            State(parameters, (), began.steps + n * steps, began.epoch + n)
            for n, parameters in enumerate(rows, 1)
        ]
        memory: tuple[Array, ...] = tuple(part[places] for part in memories[len(rows) - 1])
        run.state = run.passed[-1] = run.passed[-1]._replace(memory=memory)


def _place_of(network: Network) -> tuple[object, ...]:
    return network.activation, network.hidden, network.features


@cache
def is_exact() -> bool:
    """Whether this machine's BLAS gives the same bits wherever in memory its arrays lie."""
    data, hyper = generate("moons", 47, 0), Hyperparameters("adam", 0.1, batch=10)
    shapes = (), (1,), (3, 1, 5), (8, 8), (8, 8), (7, 16, 2)
    experiments = [Experiment(data, Network(hidden=hidden), hyper) for hidden in shapes]
    runs = [WaitingRun(experiment, experiment.initial_state(), 2) for experiment in experiments]
    train_together(runs, 2)
    alone = (experiment.trained(2).parameters for experiment in experiments)
    return all(map(np.array_equal, alone, (run.state.parameters for run in runs)))
