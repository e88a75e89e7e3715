"""A table's clock, for which the page does the waiting."""

import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class _Alarm:
    due: float
    callback: Callable[[], None] | None

    def cancel(self) -> None:
        self.callback = None


class PageClock:
    """It holds one alarm, which is all that a table sets."""

    def __init__(self) -> None:
        self._alarm = _Alarm(0, None)

    def time(self) -> float:
        return time.monotonic()

    def call_later(self, delay: float, callback: Callable[[], None], /) -> _Alarm:
        self._alarm = _Alarm(self.time() + delay, callback)
        return self._alarm

    @property
    def seconds_left(self) -> float | None:
        return max(0, self._alarm.due - self.time()) if self._alarm.callback else None

    def ring(self) -> None:
        if callback := self._alarm.callback:
            self._alarm.cancel()
            callback()
