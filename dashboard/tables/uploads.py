"""The messages that carry a file."""

from pydantic import Base64Bytes

from dashboard.playback.messages import LinkRequest, Message


class Upload(Message):
    content: Base64Bytes


class Supplying(Upload, LinkRequest):
    pass
