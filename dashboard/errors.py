"""The two ways in which a request can be turned down."""


class RefusedError(ValueError):
    """A request that cannot be met. Its message is shown to the person who made it."""


class BusyError(Exception):
    """The server is doing as much of this as it will. The browser asks again later."""


UNREADABLE = "The server cannot read this request. Reload the page."
