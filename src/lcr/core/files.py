"""Reading and writing the user's files, in whatever encoding their editor chose."""

import codecs
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from lcr.core.errors import LCRError
from lcr.core.wording.english import shown

MAX_BYTES = 10_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LEGACY = (
    *("cp1252", "mac_roman", "cp850", "cp1250", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp1257", "cp874", "cp932", "gb18030", "cp949", "cp950"),
)
_SAMPLE = 20_000  # bytes enough to tell one encoding from another


def read_text(path: str | Path, expected: Iterable[str] = ()) -> str:
    """The text of a file, or of standard input for "-".

    A file from before Unicode does not name its encoding; the one that spells the `expected`
    words, such as the players' names, is taken.
    """
    name = "The input" if str(path) == "-" else shown(path, 200)
    try:
        if str(path) == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
        else:
            with Path(path).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise LCRError(f"{name} cannot be read ({error.strerror}): check the path.") from None
    if len(data) > MAX_BYTES:
        raise LCRError(f"{name} is over 10 MB: check that it is the right file.")
    text = decode(data, expected)
    if re.search("[\x00-\x08\x0e-\x1f]", text) or text.startswith(("%PDF", "{\\rtf")):
        raise LCRError(f"{name} is not plain text: save it as text or CSV.")
    if not text.strip():
        raise LCRError(f"{name} is empty: check that it was saved.")
    return text


def decode(data: bytes, expected: Iterable[str] = ()) -> str:
    return _decode(data, [word.casefold() for word in expected]).rstrip("\x1a")


def _decode(data: bytes, expected: list[str]) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    for high_bytes, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if data and high_bytes.count(0) > len(data) / 5 and len(data) % 2 == 0:  # no mark
            text = data.decode(encoding, "replace")
            if sum(map(str.isascii, text[:_SAMPLE])) > len(text[:_SAMPLE]) / 2:
                return text
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        pass

    def strangeness(encoding: str) -> int:
        text = data[:_SAMPLE].decode(encoding, "replace").casefold()
        unexplained = len(re.findall(r"[^\x00-\x7f•·…“”‘’–—\xa0]", text))
        return unexplained - sum(text.count(word) * 100 for word in expected if not word.isascii())

    return data.decode(min(_LEGACY, key=strangeness), "replace")


def from_home(typed: str) -> Path:
    """A path that no shell has expanded. `~name` for a user who does not exist stays as typed."""
    path = Path(typed)
    try:
        # Windows makes up a home for any name, so it has to be looked for.
        return path.expanduser() if Path(*path.parts[:1]).expanduser().is_dir() else path
    except (OSError, RuntimeError):
        return path


def check_writable(path: Path) -> None:
    """Refuse a hopeless path before the work, rather than after it."""
    try:
        usable = path.parent.is_dir() and not path.is_dir()
    except OSError:
        usable = False
    if not usable:
        raise LCRError(
            f"{shown(path, 200)} cannot be written: name a file in a folder that exists."
        )


def write_text(path: Path, text: str, encoding: str = "utf-8") -> None:
    write_bytes(path, text.encode(encoding))


def write_bytes(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        cause = f"{shown(path, 200)} cannot be written ({error.strerror})"
        raise LCRError(f"{cause}: choose another place.") from None
