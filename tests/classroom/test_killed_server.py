"""Real servers, one of which is killed in the middle of a vote."""

from tests.support.killed_vote import killed_vote


def test_every_saved_vote_is_there_once(database):
    """SQLite's one server is started again. On PostgreSQL, a second one carries on."""
    count = killed_vote(12, servers=2 if database == "postgresql" else 1)
    assert (count.lost, count.doubled) == (0, 0)
    assert count.interrupted
