"""How the kernels are compiled."""

import hashlib
import logging
from collections.abc import Callable
from contextlib import suppress
from importlib.resources import files
from typing import Any, TypeVar, cast

import numba
from numba.core import caching, event

from lcr.core.rules import MAX_DICE

F = TypeVar("F", bound=Callable[..., Any])

# What kernels compile in from outside their own file, which is the only one that numba watches.
_SOURCES = b"".join((files("lcr.analysis") / name).read_bytes() for name in ("jit.py", "vector.py"))
_PARTS = (hashlib.sha256(_SOURCES).hexdigest(), MAX_DICE)


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    def _index_key(self, *signature: Any) -> Any:
        return super()._index_key(*signature), _PARTS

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
    return cast(F, compiled)


def inline(function: F) -> F:
    """A part of a kernel."""
    return cast(F, numba.njit(error_model="numpy", forceinline=True, _nrt=False)(function))


class _Compiling(event.Listener):  # type: ignore[misc]
    """Log a kernel's compiling, which takes seconds. Loading one from the cache is no event."""

    def on_start(self, started: Any) -> None:
        if started.data["dispatcher"].py_func.__module__.startswith("lcr."):
            logging.getLogger(__name__).info("Compiling the odds engine for this machine...")

    def on_end(self, ended: Any) -> None:
        """numba asks for both methods."""


event.register("numba:compile", _Compiling())
