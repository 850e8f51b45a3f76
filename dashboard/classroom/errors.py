"""Why a class's request can fail, besides bad input."""

from dashboard.errors import RefusedError


class NoAccessError(RefusedError):
    """The caller's secret or code opens nothing, or not this."""


class DatabaseDownError(RefusedError):
    """Nothing was changed, and the same request may work later."""
