"""A live class on one core: the server has the first, and the students the last. Linux only.

PostgreSQL shares the students' core, as a hosted one takes none of the server's.
"""

import argparse
import os
import random
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from benchmarks.targets import Targets
from dashboard.classroom.teacher_key import teacher_key
from dashboard.cli.capacity.classes import ClassSpeeds, default_link, try_class
from dashboard.cli.capacity.live_loads import lecture_hall, term_view, try_live_class
from tests.support.dyno import Dyno, dyno
from tests.support.killed_vote import killed_vote
from tests.support.postgresql import postgresql

HALL, SECONDS = 300, 15
PARTS = ("hall", "training", "term", "kill")

Trial = Callable[[list[str], float], ClassSpeeds]


def hall(targets: Targets, server: Dyno) -> None:
    found = lecture_hall(server.site, teacher_key(), HALL)
    targets.report("  An answer reaches the grid, for 95%", found.answer_to_grid, "s", most=2)
    targets.report(
        "  A change of pace reaches a student, for 95%", found.pace_to_student, "s", most=2
    )
    targets.report(f"  Votes that arrived, of {HALL}", found.votes, least=HALL)
    targets.report("  Errors", found.errors, most=0)


def training(targets: Targets, server: Dyno) -> None:
    """The two kinds take turns, so that both meet the machine at the same speed.

    Each is found to within 4 students, between bounds that a much faster core would need raised.
    """
    trials: dict[str, Trial] = {
        "with no class": partial(try_class, server.site),
        "in a class": partial(try_live_class, server.site, teacher_key()),
    }
    bounds = dict.fromkeys(trials, (60, 188))
    for _ in range(5):
        for name, (held, failed) in bounds.items():
            size, first = (held + failed) // 2, random.randrange(10**8)
            holds = trials[name]([default_link(first + n) for n in range(size)], SECONDS).holds
            bounds[name] = (size, failed) if holds else (held, size)
    for name, (held, _) in bounds.items():
        targets.report(f"  Students who train at full speed, {name}", held)
    ratio = bounds["in a class"][0] / bounds["with no class"][0]
    targets.report("  In a class, against no class", ratio, least=0.8)


def term(targets: Targets, server: Dyno) -> None:
    """The largest comes first, so that it pays for loading pandas."""
    large, small = (term_view(server.site, teacher_key(), size) for size in (HALL, HALL // 10))
    targets.report(f"  A term's view of {HALL} students", large, "s", most=2)
    targets.report("  Against a tenth of the students", large / small, "times", most=10)
    targets.report("  Memory, all processes", server.megabytes(), "MB", most=400)


def kill(targets: Targets, servers: int) -> None:
    count = killed_vote(100, servers)
    targets.report(
        f"  One server of {servers} is killed in mid-vote: requests cut off",
        count.interrupted,
        least=1,
    )
    targets.report("  Saved answers lost, or kept twice", count.lost + count.doubled, most=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="one part, in place of all")
    parser.add_argument("--database", choices=["SQLite", "PostgreSQL"], help="default: both")
    options, targets = parser.parse_args(), Targets()
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, cores[-1:])
    for database in [options.database] if options.database else ["SQLite", "PostgreSQL"]:
        print(database)
        with ExitStack() as running:
            if database == "PostgreSQL":
                os.environ["DATABASE_URL"] = running.enter_context(postgresql()).new_database()
            for part in (hall, training, term):
                if options.only in {None, part.__name__}:
                    with dyno(cores[0]) as server:
                        part(targets, server)
            if options.only in {None, "kill"}:
                kill(targets, 2 if database == "PostgreSQL" else 1)
    targets.finish()


if __name__ == "__main__":
    main()
