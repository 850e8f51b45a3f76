"""A class on one core: the server has the first, and the students the last. Linux only."""

import argparse
import gc
import os
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import Any

import numpy as np

from benchmarks.targets import Targets
from dashboard.cli.capacity.classes import PRESSING, play_together
from dashboard.cli.capacity.students import SPEED
from tests.support import documents, workbooks
from tests.support.dyno import Dyno, dyno
from tests.support.pupils import Pupil

SECONDS = 30
EVERYTHING = "features=x1,x2,x1sq,x2sq,x1x2,sinx1,sinx2&points=2000&test_points=2000"
HEAVIEST = f"/playground?hidden=16,16,16,16,16,16&{EVERYTHING}&dropout=0.5&l2=0.001"
LARGEST_TRIAL = "/trials?seeds=100&epoch=20000&hidden=10,10"


def together(jobs: list[Callable[[], None]]) -> None:
    with ThreadPoolExecutor(len(jobs)) as pool:
        for job in [pool.submit(job) for job in jobs]:
            job.result()


def playing(
    targets: Targets, server: Dyno, count: int, first_seed: int, shared: bool, heavy: str = ""
) -> None:
    pupils = [Pupil(server.site) for _ in range(count)]
    others = [Pupil(server.site) for _ in range(5 if heavy else 0)]
    links = [f"/playground?seed={first_seed if shared else first_seed + n}" for n in range(count)]
    links += [
        LARGEST_TRIAL if heavy == "trial" else f"{HEAVIEST}&seed={n}" for n in range(len(others))
    ]
    busy = server.busy_seconds()
    together(
        [partial(pupil.open, link) for pupil, link in zip(pupils + others, links, strict=True)]
    )
    opening = 1000 * (server.busy_seconds() - busy) / len(links)
    targets.report("  Server's time to open a page, with its first reel", opening, "ms")
    gc.freeze()  # or scanning all those pages would pause the students, and count as latency
    start, busy = time.monotonic(), server.busy_seconds()
    end = start + PRESSING + SECONDS
    with ThreadPoolExecutor(5) as pool:
        burdens: list[Future[Any]]
        if heavy == "trial":
            burdens = [pool.submit(pupil.run_trial, end) for pupil in others]
        else:
            burdens = [pool.submit(pupil.play, end - start) for pupil in others]
        plays = play_together(pupils, SECONDS)
        for burden in burdens:
            burden.result()

    latencies = 1000 * np.concatenate([pupil.latencies for pupil in pupils])
    most_traffic = max(pupil.traffic for pupil in pupils) / SECONDS / 1000
    slowest = min(played.speed for played in plays)
    targets.report("  Errors", sum(pupil.errors for pupil in pupils + others), most=0)
    targets.report("  Stalls", sum(played.stalls for played in plays), most=0)
    targets.report("  Reel latency, median", np.median(latencies), "ms")
    targets.report("  Reel latency, 95th percentile", np.percentile(latencies, 95), "ms", most=500)
    targets.report(f"  Slowest playback, of {SPEED}", slowest, "epochs/s")
    targets.report("  Traffic, the most for one student", most_traffic, "kB/s", most=40)
    targets.report("  Memory, all processes", server.megabytes(), "MB", most=400)
    targets.report("  Core in use", 100 * (server.busy_seconds() - busy) / (end - start), "%")


def uploading(
    targets: Targets, server: Dyno, files: list[bytes], read: int, seconds: float = np.inf
) -> None:
    """A student for each file, all at once, while another keeps asking for a short reel."""
    pupils, neighbour = [Pupil(server.site) for _ in files], Pupil(server.site)
    together([partial(pupil.open, "/playground") for pupil in (*pupils, neighbour)])
    began, peak = time.monotonic(), 0.0
    with ThreadPoolExecutor(len(files) + 1) as pool:
        jobs = [
            pool.submit(pupil.upload, file, began + 300)
            for pupil, file in zip(pupils, files, strict=True)
        ]

        def train() -> None:
            while wait(jobs, 0.2).not_done:
                neighbour.reel(link=f"?seed={len(neighbour.latencies)}", until=60)

        training = pool.submit(train)
        while wait(jobs, 0.02).not_done:
            peak = max(peak, server.megabytes())
        targets.report("  Time for all", time.monotonic() - began, "s", most=seconds)
        training.result()
    outcomes = [job.result() for job in jobs]
    targets.report("  Files read", outcomes.count("read"), least=read)
    targets.report(
        "  Errors", sum(pupil.errors for pupil in pupils) + outcomes.count("busy"), most=0
    )
    targets.report("  Peak memory, all processes", max(peak, server.megabytes()), "MB", most=450)
    targets.report("  A neighbour's slowest reel", 1000 * max(neighbour.latencies, default=0), "ms")


def marking(targets: Targets, server: Dyno) -> None:
    """It comes before the uploads, so that they are measured with all that it has loaded."""
    print("A teacher uploads a ZIP of 300 students' files, a third of them PDFs")
    link = "https://class.example/playground?epoch=5"
    kinds: list[tuple[str, str | bytes]]
    kinds = [("txt", link), ("html", f"<p>{link}</p>"), ("pdf", documents.pdf(text=link))] * 100
    files = {f"s_{n}_{n + 500}_a.{suffix}": body for n, (suffix, body) in enumerate(kinds, 1)}
    teacher = Pupil(server.site)
    teacher.open("/mark")
    began = time.monotonic()
    targets.report("  Links found", teacher.list_class(documents.zipped(files)), least=300)
    targets.report("  Time", time.monotonic() - began, "s")
    targets.report("  Memory, all processes", server.megabytes(), "MB", most=450)


def uploads(targets: Targets, server: Dyno) -> None:
    def rows(count: int, width: int, seed: int = 0) -> list[list[float]]:
        numbers = np.random.RandomState(seed).uniform(0, 1000, (count, width)).round(3).tolist()
        return [[*row, at % 2] for at, row in enumerate(numbers)]

    def csv(table: list[list[float]]) -> bytes:
        return "\n".join(",".join(map(str, row)) for row in table).encode()

    print("30 students upload one 77 kB file")
    uploading(targets, server, [csv(rows(4330, 2))] * 30, read=30, seconds=10)
    print("30 students upload 30 different files of 77 kB")
    uploading(targets, server, [csv(rows(4330, 2, seed)) for seed in range(1, 31)], read=30)
    print("30 students upload 30 different files of 5 MB")
    large = csv(rows(49_000, 13))
    uploading(targets, server, [b"Group %d\n" % n + large for n in range(30)], read=30)
    print("The largest tables, and small workbooks that are costly to read")
    costly = [
        workbooks.workbook(workbooks.rows_xml(rows(50_000, 18))),
        b"\n".join(b"%d," % (n % 7) * 50 + b"%d" % (n % 2) for n in range(50_000)),
        workbooks.formatted_last_cell(rows(40, 2)),
        workbooks.endless_row(),
        workbooks.far_corners(),
    ]
    uploading(targets, server, costly, read=3)
    print("30 files of 5 MB, among 10 that take the reader to its memory limit")
    mixed = [
        b"Team %d\n" % n + large if n % 4 else workbooks.too_many_cells(n) for n in range(1, 41)
    ]
    uploading(targets, server, mixed, read=30)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=100)
    parser.add_argument("--shared", action="store_true", help="all on one link")
    parser.add_argument("--plain", action="store_true", help="without the heavy neighbours")
    parser.add_argument("--uploads", action="store_true", help="only page loads and uploads")
    options, targets = parser.parse_args(), Targets()
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, cores[-1:])
    with dyno(cores[0]) as server:
        visitors, began = [Pupil(server.site) for _ in range(100)], time.monotonic()
        together([visitor.load_page for visitor in visitors])
        for visitor in visitors:
            visitor.connection.close()
        targets.report(
            "100 cold page loads at once: failures",
            sum(visitor.errors for visitor in visitors),
            most=0,
        )
        targets.report("  Time for all", time.monotonic() - began, "s")
        neighbours = [""] if options.plain else ["", "trial", "network"]
        for turn, heavy in enumerate([] if options.uploads else neighbours):
            beside = f", and 5 with the largest {heavy}" if heavy else ""
            print(f"{options.students} students{beside}")
            playing(targets, server, options.students, 10_000 * turn, options.shared, heavy)
        marking(targets, server)
        uploads(targets, server)
    targets.finish()


if __name__ == "__main__":
    main()
