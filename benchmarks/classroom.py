"""A class on one core: the server has the first, and the students the last. Linux only."""

import argparse
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np

from benchmarks.dyno import Dyno, dyno
from benchmarks.pupils import SPEED, Pupil
from benchmarks.targets import Targets

SECONDS = 30
PRESSING = 3  # seconds over which the class presses Play
EVERYTHING = "features=x1,x2,x1sq,x2sq,x1x2,sinx1,sinx2&points=2000&test_points=2000"
HEAVIEST = f"?hidden=16,16,16,16,16,16&{EVERYTHING}&dropout=0.5&l2=0.001"
LARGEST_TRIAL = "?seeds=100&epoch=20000&hidden=10,10"


def together(jobs: list[Callable[[], None]]) -> None:
    with ThreadPoolExecutor(len(jobs)) as pool:
        for job in [pool.submit(job) for job in jobs]:
            job.result()


def lesson(
    targets: Targets, server: Dyno, count: int, first_seed: int, shared: bool, heavy: str = ""
) -> None:
    pupils, others = ([Pupil(server.port) for _ in range(n)] for n in (count, 5 * bool(heavy)))
    start, busy = time.monotonic() + 1, server.busy_seconds()

    def play(number: int) -> None:
        start_time = start + PRESSING * number / count
        time.sleep(max(0, start_time - time.monotonic()))
        pupils[number].train(f"?seed={first_seed + number * (not shared)}", start_time + SECONDS)

    end = start + PRESSING + SECONDS
    burdens = [
        partial(other.run_trial, LARGEST_TRIAL, end)
        if heavy == "trial"
        else partial(other.train, f"{HEAVIEST}&seed={number}", end)
        for number, other in enumerate(others)
    ]
    together([*burdens, *(partial(play, number) for number in range(count))])

    latencies = 1000 * np.concatenate([pupil.latencies for pupil in pupils])
    most_traffic = max(pupil.traffic for pupil in pupils) / SECONDS / 1000
    slowest = min(pupil.epochs for pupil in pupils) / SECONDS
    targets.report("  Errors", sum(pupil.errors for pupil in pupils + others), most=0)
    targets.report("  Stalls", sum(pupil.stalls for pupil in pupils), most=0)
    targets.report("  Reel latency, median", np.median(latencies), "ms")
    targets.report("  Reel latency, 95th percentile", np.percentile(latencies, 95), "ms", most=500)
    targets.report(f"  Slowest playback, of {SPEED}", slowest, "epochs/s")
    targets.report("  Traffic, the most for one student", most_traffic, "kB/s", most=40)
    targets.report("  Memory, all processes", server.megabytes(), "MB", most=400)
    targets.report("  Core in use", 100 * (server.busy_seconds() - busy) / (end - start), "%")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=100)
    parser.add_argument("--shared", action="store_true", help="all on one link")
    parser.add_argument("--plain", action="store_true", help="without the heavy neighbours")
    options, targets = parser.parse_args(), Targets()
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, cores[-1:])
    with dyno(cores[0]) as server:
        visitors, began = [Pupil(server.port) for _ in range(100)], time.monotonic()
        together([visitor.load_page for visitor in visitors])
        for visitor in visitors:
            visitor.connection.close()
        targets.report(
            "100 cold page loads at once: failures", sum(v.errors for v in visitors), most=0
        )
        targets.report("  Time for all", time.monotonic() - began, "s")
        for turn, heavy in enumerate([""] if options.plain else ["", "trial", "network"]):
            print(f"{options.students} students{heavy and f', and 5 with the largest {heavy}'}")
            lesson(targets, server, options.students, 10_000 * turn, options.shared, heavy)
    targets.finish()


if __name__ == "__main__":
    main()
