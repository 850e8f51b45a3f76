"""`foldlab capacity`."""

import re
import socket

import pytest

from dashboard.cli import main
from dashboard.cli.capacity import classes
from dashboard.cli.capacity.playhead import SPEED, Playhead
from dashboard.dense.experiments import open_experiment


@pytest.mark.parametrize(("limit", "found"), [(0, 0), (12, 10), (75, 70), (150, 140), (999, 320)])
def test_the_search_ends_just_under_the_limit(limit, found):
    tried = []
    assert classes.largest_class(lambda size: tried.append(size) or size <= limit, 320) == found
    assert max(tried) <= 320
    assert len(tried) <= 7


def test_thirty_worksheets_have_thirty_shapes_and_batches_of_ten():
    runs = [open_experiment(classes.worksheet_link(number)) for number in range(1234, 1264)]
    assert len({run.network for run in runs}) == 30
    assert {run.hyper.batch for run in runs} == {10}


def test_a_playhead_that_is_fed_keeps_its_speed_and_one_that_is_not_stops():
    fed, starved = Playhead(0, 100 * SPEED), Playhead(0, SPEED)
    for head in (fed, starved):
        head.play_until(10)
    assert (fed.speed, fed.stops) == (pytest.approx(SPEED), 0)
    assert starved.epoch <= SPEED
    assert starved.stops > 5


def test_the_command_starts_a_server_and_measures_both_kinds(capsys, monkeypatch):
    monkeypatch.setattr(classes, "PRESSING", 0)
    monkeypatch.setattr(classes, "FULL_SPEED", 1)  # no test is about speed
    main(["--workers", "1", "capacity", "--most", "2", "--seconds", "1"])
    printed = capsys.readouterr().out
    assert len(re.findall(r" 2 students: \d+ of 60 epochs a second", printed)) == 2
    assert printed.count("It holds at least 2 students at full speed.") == 2


def test_an_address_with_no_foldlab_is_named():
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))  # it does not listen
        for site in (f"http://127.0.0.1:{ours.getsockname()[1]}", "no address"):
            with pytest.raises(SystemExit, match=f"No Foldlab of this version answers at {site}"):
                main(["capacity", site])
