"""How many students train at full speed on one core. They run on another. Linux only."""

import os
import random
from collections.abc import Callable
from functools import partial

from benchmarks.targets import Targets
from dashboard.cli.capacity.classes import default_link, largest_class, tensorflow_link, try_class
from tests.support.dyno import dyno

SECONDS, MOST = 15, 320
CLASSES = (("the default experiment", default_link, 160), ("Playground links", tensorflow_link, 60))


def holds(site: str, link_for: Callable[[int], str], size: int) -> bool:
    first = random.randrange(10**8)  # new seeds, so that the server has none of it cached
    return try_class(site, [link_for(first + n) for n in range(size)], SECONDS).holds


def main() -> None:
    targets, cores = Targets(), sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, cores[-1:])
    with dyno(cores[0]) as server:
        for name, link_for, least in CLASSES:
            held = largest_class(partial(holds, server.site, link_for), MOST)
            targets.report(f"Students on a core, on {name}", held, least=least)
    targets.finish()


if __name__ == "__main__":
    main()
