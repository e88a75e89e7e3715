"""Keep a kernel's code for the next run. Only this file leans on numba's private cache classes.

numba's own `cache=True` would miss a change outside the kernel's file, and fails on a damaged file
or a full disk. Here, whatever goes wrong costs only another compile.
"""

from collections.abc import Hashable
from contextlib import suppress
from typing import Any

import numba
from numba.core import caching
from numba.core.runtime import rtsys


def keep(kernel: Any, depends_on: Hashable) -> None:
    """Cache this numba function until its own file or `depends_on` changes."""
    kernel._cache = _Cache(kernel.py_func, depends_on)


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    def __init__(self, function: Any, depends_on: Hashable) -> None:
        super().__init__(function)
        # If numba kept its files elsewhere, it would pass over ours and could load stale code.
        if not isinstance(getattr(self, "_cache_file", None), caching.IndexDataCacheFile):
            raise TypeError("numba's cache has changed")
        sources = self._impl.locator.get_source_stamp(), depends_on
        self._cache_file = _Files(self.cache_path, self._impl.filename_base, sources)

    def load_overload(self, signature: Any, context: Any) -> Any:
        """numba's own readies its whole compiler first, which is half of a first answer's time."""
        with suppress(Exception):  # a damaged pickle can raise anything
            rtsys.initialize(context)  # the part that compiled code may call
            return self._load_overload(signature, context)
        return None

    def save_overload(self, *args: Any, **kwargs: Any) -> None:
        with suppress(Exception):
            super().save_overload(*args, **kwargs)


class _Files(caching.IndexDataCacheFile):  # type: ignore[misc]
    """A kernel's index and code on disk.

    numba writes the index first and reuses its files' names, so after a save that was cut short
    the index points at code from other sources or for another processor. Hence the label.
    """

    def save(self, key: Any, code: Any) -> None:
        super().save(key, (self._label(key), code))

    def load(self, key: Any) -> Any:
        label, code = super().load(key) or (None, None)
        return code if label == self._label(key) else None

    def _load_index(self) -> Any:
        with suppress(Exception):  # so that a damaged index is written afresh
            return super()._load_index()
        return {}

    def _label(self, key: Any) -> Any:
        return key, self._source_stamp, numba.__version__
