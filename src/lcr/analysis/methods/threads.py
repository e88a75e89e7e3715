"""The threads that share a method's work, and that Ctrl-C can stop."""

import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Self, TypeVar

T = TypeVar("T")


class Threads(ThreadPoolExecutor):
    """A pool that holds Ctrl-C back until the next task, or until `check`.

    Raised at just any moment, it can leave one of the pool's locks taken, and then nothing ends.
    """

    _stopped = False

    def __enter__(self) -> Self:
        self._holds = (
            threading.current_thread() is threading.main_thread()
            and signal.getsignal(signal.SIGINT) is signal.default_int_handler
        )
        if self._holds:
            signal.signal(signal.SIGINT, self._stop)
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if failure:
            self._stopped = True
        self.shutdown()
        if self._holds:
            signal.signal(signal.SIGINT, signal.default_int_handler)
        if not failure:
            self.check()

    def submit(self, work: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        self.check()
        return super().submit(work, *args, **kwargs)

    def map(self, work: Callable[..., T], /, *iterables: Any, **options: Any) -> Iterator[T]:  # type: ignore[override]
        """Its tasks are all submitted at once, so each checks again as it begins."""

        def unless_stopped(*args: Any) -> T:
            self.check()
            return work(*args)

        return super().map(unless_stopped, *iterables, **options)

    def check(self) -> None:
        """Work that goes on for long without beginning a task calls this as it goes."""
        if self._stopped:
            raise KeyboardInterrupt

    def _stop(self, *_: object) -> None:
        self._stopped = True
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a second press does not wait
