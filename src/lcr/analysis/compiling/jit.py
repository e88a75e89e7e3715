"""How the kernels are compiled."""

import hashlib
import logging
from collections.abc import Callable
from contextlib import suppress
from importlib.resources import files
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from numba.cpython.unsafe.numbers import trailing_zeros

from lcr.core.rules.limits import MAX_DICE

__all__ = ["inline", "kernel", "trailing_zeros"]

F = TypeVar("F", bound=Callable[..., Any])

# What kernels compile in from outside their own file, which is the only one that numba watches.
_WATCHED = ("jit.py", "disk_cache.py", "vector.py")
_DIGEST = hashlib.sha256(
    b"".join((files("lcr.analysis.compiling") / name).read_bytes() for name in _WATCHED)
).hexdigest()

_kernels: list[Any] = []


def kernel(function: F) -> F:
    """Compile on first use, to run without the GIL, and keep the code for the next run.

    A kernel allocates nothing, so it can do without reference counts on its arrays.
    """
    compiled = numba.njit(nogil=True, error_model="numpy", _nrt=False)(function)
    # With nowhere to write, or a numba whose private cache has changed, every run compiles.
    with suppress(Exception):
        from lcr.analysis.compiling.disk_cache import keep

        keep(compiled, depends_on=(_DIGEST, MAX_DICE))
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
