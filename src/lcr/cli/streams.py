"""Standard input and output when they are pipes or files: their encoding, and their failures."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any


class OutputLost(Exception):
    """Not an OSError, which Typer and Rich would turn into exit code 1: that is a bad receipt."""

    def __init__(self, error: OSError) -> None:
        super().__init__(error.strerror)
        # Windows calls a write to a closed pipe an invalid argument.
        self.reader_left = isinstance(error, ConnectionError) or error.errno == errno.EINVAL


class _Watched:
    """A stream that raises `OutputLost` once, and then discards whatever it is given."""

    def __init__(self, stream: IO[Any]) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._stream, name)
        return _Watched(found) if name == "buffer" else found

    def write(self, data: Any) -> int:
        with self._watching():
            return self._stream.write(data)

    def flush(self) -> None:
        with self._watching():
            self._stream.flush()

    @contextmanager
    def _watching(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Python flushes again on its way out, and that must not fail too.
            with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), self._stream.fileno())
            raise OutputLost(error) from None


def use_utf8_in_pipes() -> None:
    """Left alone, a pipe on Windows has the ANSI code page, in which most names cannot be spelt."""
    if _is_nul(sys.stdin):
        sys.stdin = io.TextIOWrapper(io.BytesIO())
    _set_encoding(sys.stdin, "utf-8-sig")  # PowerShell begins a pipe with a byte order mark
    _set_encoding(sys.stdout, "utf-8")
    _set_encoding(sys.stderr, "utf-8")


@contextmanager
def watching_output() -> Iterator[None]:
    """Within this, output that cannot be written raises `OutputLost`."""
    before = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = map(_watched, before)
    try:
        yield
    finally:
        watched = sys.stdout
        sys.stdout, sys.stderr = before
        watched.flush()


def _watched(stream: IO[str] | None) -> Any:
    if stream is None:  # it was closed before the start
        return io.TextIOWrapper(io.BytesIO(), "utf-8", "replace")
    return stream if stream.isatty() else _Watched(stream)


def _is_nul(stream: IO[str] | None) -> bool:
    """Windows calls its empty device a terminal, where questions would then be asked of nobody."""
    if sys.platform == "win32" and stream is sys.__stdin__ and stream and stream.isatty():
        import ctypes
        import msvcrt

        handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno())), ctypes.c_ulong()
        return not ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode))
    return False


def _set_encoding(stream: IO[str] | None, for_pipes: str) -> None:
    if isinstance(stream, io.TextIOWrapper):
        is_settled = stream.isatty() or os.environ.get("PYTHONIOENCODING")
        # A name that a terminal cannot show is no crash.
        stream.reconfigure(encoding=None if is_settled else for_pipes, errors="replace")
