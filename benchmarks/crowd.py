"""A crowded core, beside release 1.0.0. The server has the first core, and students the last."""

import argparse
import gc
import os
import random
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from benchmarks import baseline
from benchmarks.targets import Targets
from dashboard.cli.capacity.classes import PRESSING, default_link, play_together, worksheet_link
from dashboard.cli.capacity.playhead import SPEED
from tests.support.dyno import Dyno, dyno, neighbours
from tests.support.pupils import Pupil

TRIAL = "?seeds=100&epoch=5000"


class Load(NamedTuple):
    title: str
    students: int
    link_for: Callable[[int], str]
    trials: int = 0
    speed: int = SPEED  # that each student asks for
    neighbours: int = 0  # busy processes on the server's core


LOADS = {
    "worksheets": Load("30 students on Playground links, each another shape", 30, worksheet_link),
    "shared": Load("The same, on a third of a core", 30, worksheet_link, neighbours=2),
    "faster": Load(
        "The same, on a whole core, asking for 180 epochs a second", 30, worksheet_link, speed=180
    ),
    "default": Load("100 students on the default experiment", 100, default_link),
    "default-shared": Load("The same, on half a core", 100, default_link, neighbours=1),
    "trials": Load("30 trials, and 5 students on the default experiment", 5, default_link, 30),
    "overload": Load("100 students on Playground links", 100, worksheet_link),
}


class Figures(NamedTuple):
    speed: float  # the median student's epochs a second
    stalls: int
    stops: int
    reel: float  # milliseconds for 95% of them
    slider: float
    core: float  # percent in use
    epochs_a_core_second: float
    megabytes: float
    errors: int


def measure(server: Dyno, kind: type[Pupil], load: Load, seconds: float) -> Figures:
    students, triallists = (
        [kind(server.site) for _ in range(n)] for n in (load.students, load.trials)
    )
    dragger, first, over = kind(server.site), random.randrange(10**8), threading.Event()
    wiring = dragger.find_wiring()
    for number, student in enumerate(students):
        student.speed = load.speed
        student.get_ready(load.link_for(first + number), wiring)
    dragger.open("/playground")
    for each in triallists:
        each.open(f"/trials{TRIAL}")
    gc.freeze()  # or scanning all those pages would pause the students, and count as latency

    def drag() -> None:
        while not over.wait(random.uniform(0.2, 0.4)):
            dragger.move_slider()

    began, busy = time.monotonic(), server.busy_seconds()
    with ThreadPoolExecutor(load.trials + 1) as pool:
        others = [pool.submit(it.run_trial, began + PRESSING + seconds) for it in triallists]
        others.append(pool.submit(drag))
        try:
            heads = play_together(students, seconds)
        finally:
            over.set()
        taken, busy = time.monotonic() - began, server.busy_seconds() - busy
        megabytes = server.megabytes()
        for job in others:
            job.result()
    everyone = [*students, *triallists, dragger]
    for each in everyone:
        each.connection.close()
    return Figures(
        float(np.median([head.speed for head in heads])),
        sum(student.stalls for student in students),
        sum(head.stops for head in heads),
        1000 * float(np.percentile(np.concatenate([it.latencies for it in students]), 95)),
        1000 * float(np.percentile(dragger.latencies, 95)),
        100 * busy / taken,
        sum(sum(head.lengths) for head in heads) / busy,
        megabytes,
        sum(each.errors for each in everyone),
    )


def typical(rounds: list[Figures]) -> Figures:
    """The median of each figure, but the worst of each count of faults."""
    found = Figures(*np.median(rounds, axis=0).tolist())
    worst = Figures(*np.max(rounds, axis=0).tolist())
    return found._replace(stalls=worst.stalls, stops=worst.stops, errors=worst.errors)


def report(targets: Targets, load: Load, new: Figures, old: Figures | None) -> None:
    def row(label: str, field: str, unit: str = "", gain: float = 0, **target: float) -> None:
        targets.report(f"  {label}", getattr(new, field), unit, **target)
        if old:
            targets.report("    release 1.0.0", getattr(old, field), unit)
        if old and gain:
            ratio = getattr(new, field) / getattr(old, field)
            targets.report("    against 1.0.0", ratio, "times", least=gain)

    gains_speed = load.link_for is worksheet_link and load.students == 30
    gains_epochs = load.link_for is default_link and not load.trials
    row("The median student", "speed", "epochs/s", gain=3 * gains_speed)
    row("Half seconds at under a third of a student's speed", "stops", most=0)
    if gains_epochs:
        row("Stalls", "stalls", most=0)
    if not load.trials:
        row("Epochs a core-second", "epochs_a_core_second", gain=1.5 * gains_epochs)
    row("95% of reels within", "reel", "ms")
    row("95% of a slider's answers within", "slider", "ms", most=400)
    row("Core in use", "core", "%")
    row("Memory, all processes", "megabytes", "MB", most=400)
    row("Errors", "errors", most=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("loads", nargs="*", metavar="LOAD", help=f"of {', '.join(LOADS)}")
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--rounds", type=int, default=3, help="in which the releases take turns")
    parser.add_argument("--no-baseline", action="store_true", help="without release 1.0.0")
    options, targets = parser.parse_args(), Targets()
    loads = [LOADS[name] for name in options.loads or LOADS]
    cores = os.sched_getaffinity(0)
    core = min(cores)
    os.sched_setaffinity(0, [max(cores)])
    for load in loads:
        print(load.title, flush=True)
        old, new = [], []
        for _ in range(options.rounds):
            if not options.no_baseline:
                with baseline.baseline_dyno(core) as server, neighbours(core, load.neighbours):
                    old.append(measure(server, baseline.OldPupil, load, options.seconds))
            with dyno(core) as server, neighbours(core, load.neighbours):
                new.append(measure(server, Pupil, load, options.seconds))
        report(targets, load, typical(new), typical(old) if old else None)
    targets.finish()


if __name__ == "__main__":
    main()
