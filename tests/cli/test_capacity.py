"""`foldlab capacity`."""

import re
import socket
from types import SimpleNamespace

import pytest

from dashboard.cli import main
from dashboard.cli.capacity import classes, live_loads, students, visitors
from dashboard.dense.experiments import open_experiment


@pytest.mark.parametrize(("limit", "found"), [(0, 0), (12, 10), (75, 70), (150, 140), (999, 320)])
def test_the_search_ends_just_under_the_limit(limit, found):
    tried = []
    assert classes.largest_class(lambda size: tried.append(size) or size <= limit, 320) == found
    assert max(tried) <= 320
    assert len(tried) <= 7


def test_thirty_tensorflow_links_have_thirty_shapes_and_batches_of_ten():
    runs = [open_experiment(classes.tensorflow_link(number)) for number in range(1234, 1264)]
    assert len({run.network for run in runs}) == 30
    assert {run.hyper.batch for run in runs} == {10}


@pytest.mark.parametrize(
    ("latency", "most_epochs", "speed", "stalls"),
    [
        (0.1, 999, 60, 0),
        (1.4, 999, 60, 0),  # within the 1.5 s that it has in hand at Play
        (4, 999, 33, 2),  # it plays from 0 to 1.5 s, from 4 to 7, and from 9 to 10
        (1, 30, 36, 8),  # until 2.5 s, and then for the first half of each second from 3 s
    ],
)
def test_a_student_keeps_its_speed_until_reels_come_late(
    monkeypatch, latency, most_epochs, speed, stalls
):
    clock = SimpleNamespace(now=0)

    def sleep(seconds):
        clock.now += seconds

    def reel(resume, until, **_):
        sleep(latency)
        return {"resume": {"epoch": min(until, resume["epoch"] + most_epochs)}}

    for module in (students, visitors):
        monkeypatch.setattr(
            module, "time", SimpleNamespace(monotonic=lambda: clock.now, sleep=sleep)
        )
    student = students.Student("http://127.0.0.1")
    student.link, student.stride, student.resume, student.reel = "", 1, {"epoch": 90}, reel
    played = student.play(10)
    assert (played.speed, played.stalls) == (pytest.approx(speed), stalls)


def test_the_command_starts_a_server_and_measures_every_kind(capsys, monkeypatch):
    monkeypatch.setattr(classes, "PRESSING", 0)
    monkeypatch.setattr(classes, "FULL_SPEED", 1)  # no test is about speed
    monkeypatch.setattr(live_loads, "STAGE", 0.2)
    main(["--workers", "1", "capacity", "--most", "2", "--seconds", "1"])
    printed = capsys.readouterr().out
    assert len(re.findall(r" 2 students: \d+ of 60 epochs a second", printed)) == 3
    assert printed.count("It holds at least 2 students at full speed.") == 3
    assert "2 of 2 votes arrived, with 0 failed requests." in printed
    assert "A term's view of 2 students and 20 activities" in printed


def test_an_address_with_no_foldlab_is_named():
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))  # it does not listen
        for site in (f"http://127.0.0.1:{ours.getsockname()[1]}", "no address"):
            with pytest.raises(SystemExit, match=f"No Foldlab of this version answers at {site}"):
                main(["capacity", site])
