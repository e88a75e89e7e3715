"""How the kernels are compiled."""

import hashlib
import logging
from collections.abc import Callable
from contextlib import suppress
from importlib.resources import files
from typing import Any, TypeVar, cast

import numba
from numba.core import caching, event

from lcr.core.rules.limits import MAX_DICE

F = TypeVar("F", bound=Callable[..., Any])

# What kernels compile in from outside their own file, which is the only one that numba watches.
_SOURCES = b"".join(
    (files("lcr.analysis.compiling") / name).read_bytes() for name in ("jit.py", "vector.py")
)
_PARTS = (hashlib.sha256(_SOURCES).hexdigest(), MAX_DICE)

_kernels: list[Any] = []


class _Files(caching.IndexDataCacheFile):  # type: ignore[misc]
    """A kernel's index and code on disk. Whatever is wrong with them, it is compiled again.

    numba writes the index first and reuses its files' names, so after a save that was cut short
    the index points at code from other sources or for another processor. Hence the label.
    """

    def save(self, key: Any, code: Any) -> None:
        super().save(key, (self._label(key), code))

    def load(self, key: Any) -> Any:
        with suppress(Exception):  # a damaged pickle can raise anything
            label, code = super().load(key)
            if label == self._label(key):
                return code
        return None

    def _load_index(self) -> Any:
        with suppress(Exception):
            return super()._load_index()
        return {}

    def _label(self, key: Any) -> Any:
        return key, self._source_stamp, numba.__version__


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        sources = self._impl.locator.get_source_stamp(), _PARTS
        self._cache_file = _Files(self.cache_path, self._impl.filename_base, sources)

    def save_overload(self, *compiled: Any) -> None:
        with suppress(OSError):  # a full disk costs only the next run's time
            super().save_overload(*compiled)


def kernel(function: F) -> F:
    """Compile on first use, to run without the GIL, and keep the code for the next run.

    A kernel allocates nothing, so it can do without reference counts on its arrays.
    """
    compiled = numba.njit(nogil=True, error_model="numpy", _nrt=False)(function)
    with suppress(RuntimeError):  # with nowhere to write, every run compiles
        compiled._cache = _Cache(function)
    _kernels.append(compiled)
    return cast(F, compiled)


def inline(function: F) -> F:
    """A part of a kernel."""
    return cast(F, numba.njit(error_model="numpy", forceinline=True, _nrt=False)(function))


class _Compiling(event.Listener):  # type: ignore[misc]
    """Log a kernel's compiling, which takes seconds. Loading one from the cache is no event."""

    def on_start(self, started: Any) -> None:
        if started.data["dispatcher"] in _kernels:  # the program around us may use numba too
            logging.getLogger(__name__).info("Compiling the odds engine for this machine...")

    def on_end(self, ended: Any) -> None:
        """numba asks for both methods."""


event.register("numba:compile", _Compiling())
