"""The real server, as the `foldlab` command and the Procfile start it, on loopback."""

import socket
import subprocess
import sys
import time
import tomllib
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest
from packaging.requirements import Requirement

from dashboard.playback.checkpoints import unpack
from dashboard.replay import replay
from tests.support.dyno import dyno
from tests.support.pupils import Pupil
from tests.support.serving import ROOT, serving

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and a shell")


@posix
def test_120_browsers_with_six_connections_each_are_answered_under_256_open_files():
    import resource  # noqa: PLC0415

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with ExitStack() as stack:
        stack.callback(resource.setrlimit, resource.RLIMIT_NOFILE, (soft, hard))
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, hard))  # the server inherits this
        address = urlsplit(stack.enter_context(serving())).netloc
        resource.setrlimit(resource.RLIMIT_NOFILE, (1024, hard))
        held = [
            stack.enter_context(closing(HTTPConnection(address, timeout=60))) for _ in range(720)
        ]
        for connection in held * 2:
            connection.request("GET", "/healthz")
            response = connection.getresponse()
            assert (response.status, response.read(), response.will_close) == (200, b"OK", False)


def test_the_printed_address_has_the_prefix_and_a_killed_server_frees_its_port():
    with serving(DASH_URL_BASE_PATHNAME="/lab/") as address:
        assert address.endswith("/lab")
        with urlopen(f"{address}/healthz") as response:
            assert response.status == 200
        port = urlsplit(address).port
        again = [sys.executable, "-m", "dashboard", "--no-browser", "--port", str(port)]
        second = subprocess.run(again, cwd=ROOT, capture_output=True, text=True, check=False)
        assert f"Cannot serve on 127.0.0.1 port {port}" in second.stderr

    def knock():
        for _ in range(600):
            socket.create_connection(("127.0.0.1", port)).close()
            time.sleep(0.1)

    with pytest.raises(ConnectionError):
        knock()


@posix
def test_killing_a_worker_or_changing_server_changes_no_result():
    link, resume = "/playground?batch=50&dropout=0.1", None
    with dyno() as first, dyno(workers=2) as second:
        assert (len(first.workers()), len(second.workers())) == (1, 2)
        pupils = [Pupil(first.site), Pupil(second.site)]
        for pupil in pupils:
            pupil.open(link)
        for turn in range(6):
            if turn == 2:
                first.workers()[0].kill()
            reel = pupils[turn % 2].reel(link=link, resume=resume, until=10 * turn + 10)
            resume = reel["resume"]
        assert pupils[0].errors > 0
        assert b"Foldlab" in pupils[0].fetch("/playground?task=" + "x" * 8000)
        for pupil in pupils:
            pupil.connection.close()
    losses = unpack(reel["scores"]["test_loss"], (len(reel["epochs"]),))
    assert losses[-1] == replay(link, 60)["test_loss"]


def test_each_pinned_version_is_within_the_packages_range():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    ranges = {it.name: it.specifier for it in map(Requirement, project["dependencies"])}
    pinned = map(Requirement, (ROOT / "requirements.txt").read_text().split())
    pins = {it.name: str(it.specifier).removeprefix("==") for it in pinned}
    assert ranges.keys() == pins.keys()
    for name, version in pins.items():
        assert version in ranges[name], name
        assert "==" not in str(ranges[name]), name
