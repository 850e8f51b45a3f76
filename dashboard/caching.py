"""Keys for the caches. A cache only saves work: no answer depends on what is in one."""

import hashlib


def digest(request: object) -> bytes:
    """A short key for a request, so that a cache holds none of the request's bulk."""
    return hashlib.sha256(repr(request).encode()).digest()
