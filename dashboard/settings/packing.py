"""Bulk inside a link: compressed, and checked for being whole."""

import base64
import zlib

from dashboard.settings.kinds import UnusableError


def compress(content: bytes) -> str:
    return base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


def decompress(text: str, most: int) -> bytes:
    """Raises UnusableError if it is cut short, altered, or more than `most` bytes long."""
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(base64.urlsafe_b64decode(text + "=="), most + 1)
    except (ValueError, zlib.error):
        raise UnusableError("is damaged") from None
    if not inflater.eof or len(content) > most:
        raise UnusableError("is cut short or too long")
    return content
