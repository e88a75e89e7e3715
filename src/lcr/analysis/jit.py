"""How the kernels are compiled."""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
from numba.core import event

F = TypeVar("F", bound=Callable[..., Any])


def kernel(function: F) -> F:
    """Compile on first use, to run without the GIL, and keep the code for the next run.

    A kernel allocates nothing, so it can do without reference counts on its arrays.
    """
    compiled = numba.njit(nogil=True, error_model="numpy", _nrt=False)(function)
    with suppress(RuntimeError):  # with nowhere to write, every run compiles
        compiled.enable_caching()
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
