"""`foldlab capacity`, as the terminal shows it."""

import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from functools import partial
from http.client import HTTPException
from urllib.parse import urlsplit

from dashboard.classroom.access import new_secret
from dashboard.classroom.location import SQLITE
from dashboard.classroom.teacher_key import VARIABLE
from dashboard.cli.capacity.classes import EXPERIMENTS, ClassSpeeds, largest_class, try_class
from dashboard.cli.capacity.live_loads import ACTIVITIES, lecture_hall, term_view, try_live_class
from dashboard.cli.capacity.students import SPEED, Student
from dashboard.dense.experiments import read_whole
from dashboard.errors import RefusedError
from dashboard.settings import links
from dashboard.settings.forms import PLAYGROUND
from dashboard.trainer.player import next_reel

HALL = 300  # students
NO_KEY = f"To measure a live class too, set {VARIABLE} to that server's teacher key."


@contextmanager
def own_server(workers: int, key: str) -> Iterator[str]:
    """As `foldlab` would start it, but only for this computer, and with classes of its own."""
    options = ["--no-browser", "--port", "0", "--workers", str(workers)]
    command = [sys.executable, "-m", "dashboard", *options]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        settings = os.environ | {VARIABLE: key, "DATABASE_URL": f"{SQLITE}{folder}/classes.db"}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=settings) as server:
            try:
                found = server.stdout and re.search(r"http://\S+", server.stdout.readline())
                if not found:
                    raise RefusedError("The server did not start.")
                yield found[0]
            finally:
                server.kill()


def _check_site(site: str) -> None:
    try:
        if urlsplit(site).scheme not in {"http", "https"}:
            raise ValueError
        with closing((visitor := Student(site)).connection):
            visitor.find_wiring()[next_reel.name]
    except (OSError, HTTPException, ValueError, LookupError, TypeError):
        raise RefusedError(
            f"No Foldlab of this version answers at {site}. Give its home page's whole address."
        ) from None


def _with_any_seed(link: str) -> Callable[[int], str]:
    values = read_whole(PLAYGROUND, link)
    return lambda seed: links.write(values.with_changes(seed=str(seed)), keep_points=True)


def _measure(
    name: str,
    trial: Callable[[list[str], float], ClassSpeeds],
    link_for: Callable[[int], str],
    options: argparse.Namespace,
) -> None:
    def holds(size: int) -> bool:
        first = random.randrange(10**8)  # new seeds, so that the server has none of it cached
        found = trial([link_for(first + n) for n in range(size)], options.seconds)
        errors = f", {found.errors} failed requests" if found.errors else ""
        speeds = f"{found.median:.0f} of {SPEED} epochs a second, the slowest {found.slowest:.0f}"
        print(f"{size:>6} students: {speeds}{errors}", flush=True)
        return found.holds

    print(f"\n{name}", flush=True)
    size = largest_class(holds, options.most)
    about = "at least" if size == options.most else "about"
    held = f"{about} {size} students" if size else "none of these classes"
    print(f"It holds {held} at full speed.", flush=True)


def _measure_hall(site: str, key: str, size: int) -> None:
    print(f"\nA live class of {size} that joins, follows, answers and votes", flush=True)
    hall = lecture_hall(site, key, size)
    print(f"For 95%, an answer reached the grid in {hall.answer_to_grid:.1f} s,")
    print(f"and a change of pace reached the student in {hall.pace_to_student:.1f} s.")
    print(f"{hall.votes} of {size} votes arrived, with {hall.errors} failed requests.", flush=True)
    seconds = term_view(site, key, size)
    print(f"A term's view of {size} students and {ACTIVITIES} activities took {seconds:.1f} s.")


def run_capacity(options: argparse.Namespace) -> None:
    """Another server's key is taken only from the environment: this computer's is never sent."""
    experiments = {"Your link": _with_any_seed(options.link)} if options.link else EXPERIMENTS
    key = os.environ.get(VARIABLE, "") if options.site else new_secret()
    with nullcontext(options.site) if options.site else own_server(options.workers, key) as site:
        _check_site(site)
        where = site if options.site else f"this computer, with --workers {options.workers}"
        print(f"Measuring {where}. Simulated students press Play together, in larger classes.")
        for name, link_for in experiments.items():
            _measure(name, partial(try_class, site), link_for, options)
        if key:
            name, link_for = next(iter(experiments.items()))
            name += ", in a live class with its wall on show"
            _measure(name, partial(try_live_class, site, key), link_for, options)
        print("\nA larger class gets the same results, more slowly.")
        if key:
            _measure_hall(site, key, min(HALL, options.most))
        else:
            print(NO_KEY)
