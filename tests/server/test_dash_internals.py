"""What Foldlab relies on in Dash, beyond its documentation."""

from dashboard.server.dash_internals import CONTROL_SCRIPTS


def test_the_controls_own_scripts_are_where_dash_keeps_them():
    assert all(path.exists() for path in CONTROL_SCRIPTS)
