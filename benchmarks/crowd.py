"""A crowded core. The server has the first core, and students the last."""

import argparse
import gc
import os
import random
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.commits import checked_out
from benchmarks.targets import Targets
from dashboard.cli.capacity.classes import PRESSING, default_link, play_together, tensorflow_link
from dashboard.cli.capacity.students import SPEED
from tests.support.dyno import Dyno, dyno, neighbours
from tests.support.pupils import Pupil
from tests.support.serving import ROOT

TRIAL = "?seeds=100&epoch=5000"


class Load(NamedTuple):
    title: str
    students: int
    link_for: Callable[[int], str]
    trials: int = 0
    speed: int = SPEED  # that each student asks for
    neighbours: int = 0  # busy processes on the server's core


LOADS = {
    "shapes": Load("30 students on Playground links, each another shape", 30, tensorflow_link),
    "shared": Load("The same, on a third of a core", 30, tensorflow_link, neighbours=2),
    "faster": Load(
        "The same, on a whole core, asking for 180 epochs a second", 30, tensorflow_link, speed=180
    ),
    "default": Load("100 students on the default experiment", 100, default_link),
    "default-shared": Load("The same, on half a core", 100, default_link, neighbours=1),
    "trials": Load("30 trials, and 5 students on the default experiment", 5, default_link, 30),
    "overload": Load("100 students on Playground links", 100, tensorflow_link),
}


class Figures(NamedTuple):
    speed: float  # the median student's epochs a second
    stalls: int
    reel: float  # milliseconds for 95% of them
    slider: float
    core: float  # percent in use
    epochs_a_core_second: float
    megabytes: float
    errors: int


def measure(server: Dyno, load: Load, seconds: float) -> Figures:
    students = [Pupil(server.site) for _ in range(load.students)]
    triallists = [Pupil(server.site) for _ in range(load.trials)]
    dragger, first, over = Pupil(server.site), random.randrange(10**8), threading.Event()
    wiring = dragger.find_wiring()
    for number, student in enumerate(students):
        student.speed = load.speed
        student.get_ready(load.link_for(first + number), wiring)
    dragger.open("/playground")
    for pupil in triallists:
        pupil.open(f"/trials{TRIAL}")
    gc.freeze()  # or scanning all those pages would pause the students, and count as latency

    def drag() -> None:
        while not over.wait(random.uniform(0.2, 0.4)):
            dragger.move_slider()

    began, busy = time.monotonic(), server.busy_seconds()
    with ThreadPoolExecutor(load.trials + 1) as pool:
        others = [pool.submit(pupil.run_trial, began + PRESSING + seconds) for pupil in triallists]
        others.append(pool.submit(drag))
        try:
            plays = play_together(students, seconds)
        finally:
            over.set()
        taken, busy = time.monotonic() - began, server.busy_seconds() - busy
        megabytes = server.megabytes()
        for job in others:
            job.result()
    everyone = [*students, *triallists, dragger]
    for pupil in everyone:
        pupil.connection.close()
    latencies = np.concatenate([student.latencies for student in students])
    return Figures(
        speed=float(np.median([played.speed for played in plays])),
        stalls=sum(played.stalls for played in plays),
        reel=1000 * float(np.percentile(latencies, 95)),
        slider=1000 * float(np.percentile(dragger.latencies, 95)),
        core=100 * busy / taken,
        epochs_a_core_second=sum(played.epochs_fetched for played in plays) / busy,
        megabytes=megabytes,
        errors=sum(pupil.errors for pupil in everyone),
    )


def typical(rounds: list[Figures]) -> Figures:
    """The median of each figure, but the worst of each count of faults."""
    found = Figures(*np.median(rounds, axis=0).tolist())
    worst = Figures(*np.max(rounds, axis=0).tolist())
    return found._replace(stalls=worst.stalls, errors=worst.errors)


def report(targets: Targets, load: Load, figures: Figures) -> None:
    must_keep_up = load.link_for is default_link and not load.trials
    targets.report("  The median student", figures.speed, "epochs/s")
    targets.report("  Stalls", figures.stalls, most=0 if must_keep_up else np.inf)
    if not load.trials:
        targets.report("  Epochs a core-second", figures.epochs_a_core_second)
    targets.report("  95% of reels within", figures.reel, "ms")
    targets.report("  95% of a slider's answers within", figures.slider, "ms", most=400)
    targets.report("  Core in use", figures.core, "%")
    targets.report("  Memory, all processes", figures.megabytes, "MB", most=400)
    targets.report("  Errors", figures.errors, most=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("loads", nargs="*", metavar="LOAD", help=f"of {', '.join(LOADS)}")
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--against", metavar="COMMIT", help="measure this commit too, in turns")
    options, targets = parser.parse_args(), Targets()
    loads = [LOADS[name] for name in options.loads or LOADS]
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, cores[-1:])

    def one_round(root: Path, load: Load) -> Figures:
        with dyno(cores[0], root=root) as server, neighbours(cores[0], load.neighbours):
            return measure(server, load, options.seconds)

    with checked_out(options.against) if options.against else nullcontext() as other_root:
        for load in loads:
            print(load.title, flush=True)
            ours, theirs = [], []
            for _ in range(options.rounds):
                ours.append(one_round(ROOT, load))
                if other_root:
                    theirs.append(one_round(other_root, load))
            report(targets, load, typical(ours))
            if theirs:
                print(f"At {options.against}")
                report(Targets(), load, typical(theirs))  # its misses fail nothing
    targets.finish()


if __name__ == "__main__":
    main()
