"""What a host, or a course site, does to Foldlab."""

import pytest

from dashboard.exports.sharing import NO_IFRAME, ONLY_HERE, address_warnings
from dashboard.server.workers import usual_workers


@pytest.mark.parametrize(
    ("concurrency", "set_by", "workers"),
    [
        ("2", "heroku/python", "1"),
        ("4", "heroku/python", "2"),
        ("17", "heroku/python", "4"),
        ("2", "", "2"),
    ],
)
def test_herokus_own_number_of_workers_is_halved_and_a_users_is_kept(
    monkeypatch, concurrency, set_by, workers
):
    monkeypatch.setenv("WEB_CONCURRENCY", concurrency)
    monkeypatch.setenv("WEB_CONCURRENCY_SET_BY", set_by)
    assert usual_workers() == workers


@pytest.mark.parametrize(
    ("site", "warnings"),
    [
        ("http://127.0.0.1:8050", [ONLY_HERE]),
        ("http://class.example", [NO_IFRAME]),
        ("https://class.example", []),
    ],
)
def test_an_address_that_students_or_a_course_site_cannot_use_is_named(site, warnings):
    assert address_warnings(f"{site}/playground") == warnings
