"""Files, with each ZIP replaced by the files in it. The limits hold for all of them together."""

import io
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import PurePosixPath
from typing import NamedTuple

from dashboard.errors import RefusedError
from dashboard.tables.cells import MAX_BYTES, MAX_UNZIPPED, ZIP

MAX_FILES = 2000
MAX_DEPTH = 2  # a course site's ZIP, and a student's own inside it
TOO_MANY_FILES = f"There are more files than the limit of {MAX_FILES:,}."
TOO_MUCH_TEXT = "These files unpack to more than the limit of 30 MB, without their pictures."
MEDIA = {
    ".png", ".jpg", ".jpeg", ".gif", ".heic", ".webp", ".bmp", ".tif", ".tiff",
    ".mp4", ".mov", ".webm", ".mp3", ".m4a", ".wav",
}  # fmt: skip
SYSTEM_FILES = {"__macosx", "thumbs.db", "desktop.ini"}
DOCUMENT_PARTS = {"[Content_Types].xml", "mimetype"}  # Office and OpenDocument files are ZIPs too
EMPTY_ZIP = b"PK\x05\x06"
UTF8_NAME = 0x800  # a flag
# What zipfile raises for a damaged or encrypted file.
DAMAGED = zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError


class File(NamedTuple):
    path: str  # with / between folders
    content: bytes = b""
    problem: str = ""  # why it was not read, to follow its name

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()


def is_hidden(path: str) -> bool:
    parts = [part for part in path.lower().split("/") if part not in {".", ".."}]
    return any(part.startswith((".", "~$")) or part in SYSTEM_FILES for part in parts)


def why_unread(path: str, size: int) -> str:
    if File(path).suffix in MEDIA:
        return "is a picture or a recording"
    return "is larger than the limit of 5 MB" if size > MAX_BYTES else ""


def _path_of(member: zipfile.ZipInfo) -> str:
    path = member.filename
    if not member.flag_bits & UTF8_NAME:  # macOS and Canvas write UTF-8 without saying so
        with suppress(UnicodeError):
            path = path.encode("cp437").decode()
    return unicodedata.normalize("NFC", path).replace("\\", "/")


class _Unpacker:
    def __init__(self) -> None:
        self.count = self.size = 0

    def spend(self, count: int = 0, size: int = 0) -> None:
        self.count, self.size = self.count + count, self.size + size
        if self.count > MAX_FILES:
            raise RefusedError(TOO_MANY_FILES)
        if self.size > MAX_UNZIPPED:
            raise RefusedError(TOO_MUCH_TEXT)

    def member(self, archive: zipfile.ZipFile, member: zipfile.ZipInfo, path: str) -> File:
        if problem := why_unread(path, member.file_size):
            return File(path, problem=problem)
        self.spend(size=member.file_size)
        # zipfile cannot bound what the other methods unpack to.
        if member.compress_type in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
            with suppress(*DAMAGED), archive.open(member) as opened:
                return File(path, opened.read(member.file_size))
        return File(path, problem="is damaged, has a password, or is packed in a rare way")

    def files(self, file: File, depth: int) -> Iterator[File]:
        if not file.content.startswith((ZIP, EMPTY_ZIP)):
            yield file
            return
        try:
            archive = zipfile.ZipFile(io.BytesIO(file.content))
        except DAMAGED:
            yield File(file.path, problem="is damaged or was cut short")
            return
        if DOCUMENT_PARTS.intersection(archive.namelist()):
            yield file
            return
        members = [
            part for part in archive.infolist() if not (part.is_dir() or is_hidden(_path_of(part)))
        ]
        if depth == MAX_DEPTH or not members:
            yield File(file.path, problem="is a ZIP inside two others" if members else "is empty")
            return
        self.spend(count=len(members))
        for member in members:
            inner = self.member(archive, member, f"{file.path}/{_path_of(member)}")
            yield from self.files(inner, depth + 1)


def unpacked(files: Iterable[File]) -> list[File]:
    """A file from a ZIP has the ZIP's name as its first folder."""
    unpacker, given = _Unpacker(), list(files)
    unpacker.spend(count=len(given))
    return [inner for file in given for inner in unpacker.files(file, 0)]
