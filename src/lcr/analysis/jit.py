"""How the kernels are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., Any])


def kernel(function: F) -> F:
    """Compile on first use, to run without the GIL, and keep the code for the next run."""
    compiled = numba.njit(nogil=True, error_model="numpy")(function)
    try:
        compiled.enable_caching()
    except RuntimeError:  # nowhere to write, so every run compiles
        pass
    return cast(F, compiled)


def inline(function: F) -> F:
    """A part of a kernel."""
    return cast(F, numba.njit(error_model="numpy", forceinline=True, _nrt=False)(function))
