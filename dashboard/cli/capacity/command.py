"""`foldlab capacity`, as the terminal shows it."""

import argparse
import random
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from http.client import HTTPException
from urllib.parse import urlsplit

from dashboard.cli.capacity.classes import EXPERIMENTS, largest_class, try_class
from dashboard.cli.capacity.students import SPEED, Student
from dashboard.dense.experiments import read_whole
from dashboard.errors import RefusedError
from dashboard.settings import links
from dashboard.settings.forms import PLAYGROUND


@contextmanager
def own_server(workers: int) -> Iterator[str]:
    """As `foldlab` would start it, but only for this computer."""
    options = ["--no-browser", "--port", "0", "--workers", str(workers)]
    command = [sys.executable, "-m", "dashboard", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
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
            visitor.find_wiring()
    except (OSError, HTTPException, ValueError, LookupError, TypeError, StopIteration):
        raise RefusedError(
            f"No Foldlab of this version answers at {site}. Give its home page's whole address."
        ) from None


def _with_any_seed(link: str) -> Callable[[int], str]:
    values = read_whole(PLAYGROUND, link)
    return lambda seed: links.write(values.with_changes(seed=str(seed)), keep_points=True)


def _measure(site: str, link_for: Callable[[int], str], options: argparse.Namespace) -> int:
    def holds(size: int) -> bool:
        first = random.randrange(10**8)  # new seeds, so that the server has none of it cached
        found = try_class(site, [link_for(first + n) for n in range(size)], options.seconds)
        errors = f", {found.errors} failed requests" if found.errors else ""
        speeds = f"{found.median:.0f} of {SPEED} epochs a second, the slowest {found.slowest:.0f}"
        print(f"{size:>6} students: {speeds}{errors}", flush=True)
        return found.holds

    return largest_class(holds, options.most)


def run_capacity(options: argparse.Namespace) -> None:
    experiments = {"Your link": _with_any_seed(options.link)} if options.link else EXPERIMENTS
    with nullcontext(options.site) if options.site else own_server(options.workers) as site:
        _check_site(site)
        where = site if options.site else f"this computer, with --workers {options.workers}"
        print(f"Measuring {where}. Simulated students press Play together, in larger classes.")
        for name, link_for in experiments.items():
            print(f"\n{name}", flush=True)
            size = _measure(site, link_for, options)
            about = "at least" if size == options.most else "about"
            held = f"{about} {size} students" if size else "none of these classes"
            print(f"It holds {held} at full speed.", flush=True)
    print("\nA larger class gets the same results, more slowly.")
