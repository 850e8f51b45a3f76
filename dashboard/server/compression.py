"""Replies that are made afresh are compressed on their way out."""

import zlib

from flask import Response, request

SMALL = 500  # bytes


def compress(response: Response) -> Response:
    if response.mimetype not in {"application/json", "text/html"}:
        return response
    response.vary.add("Accept-Encoding")
    content = response.get_data()
    if len(content) > SMALL and request.accept_encodings["gzip"] > 0:
        # A reel is base64 with no repeats to find. Not looking for them is four times as fast.
        is_reel = b'"answer-reel"' in content[:50]
        strategy = zlib.Z_HUFFMAN_ONLY if is_reel else zlib.Z_DEFAULT_STRATEGY
        packer = zlib.compressobj(3, wbits=31, strategy=strategy)
        response.set_data(packer.compress(content) + packer.flush())
        response.content_encoding = "gzip"
    return response
