"""The Procfile's command behind nginx, under a path prefix."""

import re
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from dashboard.replay import values_of
from dashboard.settings.training import OWN
from tests.support.dyno import dyno
from tests.support.nginx import nginx
from tests.support.tables import as_text, measured


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with (
        dyno(prefix="/foldlab/") as server,
        nginx(tmp_path_factory.mktemp("nginx"), server.port) as address,
    ):
        yield f"{address}/foldlab"


def test_pages_links_and_history_keep_the_prefix(student, site):
    with urlopen(f"{site}/healthz") as response:
        assert response.status == 200
    student.open("/").go("Teach it a shape")
    student.ready("shapes").turns_to(10)
    student.press("Open in the playground")
    student.ready("playground").press("Step")
    link = student.link()
    assert link.startswith(f"{site}/playground?")
    student.sees_what_replay_gives(link)
    student.page.go_back()
    student.ready("shapes")
    outside = "links => links.map((it) => it.pathname).filter((it) => !it.startsWith('/foldlab/'))"
    assert student.page.locator("a[href^='/']").evaluate_all(outside) == []


def test_a_large_upload_and_a_long_link_get_through(student, tmp_path):
    rows = [[*row, "note " * 1600] for row in measured(500)]
    table = tmp_path / "table.csv"
    table.write_text(as_text(rows, header=("a", "b", "kind", "notes")), encoding="utf-8")
    assert table.stat().st_size > 4e6
    student.open("/playground").press("Yours")
    student.choose_file("Choose a file", table)
    expect(student.page.get_by_role("dialog")).to_contain_text("500 rows will be used")
    student.settled().press("Use this table")
    student.sees("own", re.compile("^500 rows"))
    link = student.link()
    assert len(values_of(link)[OWN].y) == 500

    changes = ",".join(f"{epoch}:lr:0.0{epoch % 9 + 1}" for epoch in range(1, 41))
    link = link.replace("#", f"&epoch=41&changes={changes}&task={'%F0%9F%99%82' * 600}#")
    assert len(link) > 10_000
    student.open(link).sees_what_replay_gives(link)
