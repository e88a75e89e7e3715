"""Counting what each asker has done lately, to refuse the one who does too much."""

import time
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable

from lcr.core.wording.message import Message
from lcr.hosting.refusals import TooMany

_ASKERS = 20_000  # remembered at most


class Quota:
    """No more than `most` in any span of `seconds`, for each asker, or for all if none is named."""

    def __init__(
        self,
        most: int,
        seconds: float,
        refusal: Message,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._most, self._seconds, self._refusal, self._clock = most, seconds, refusal, clock
        self._spent: OrderedDict[Hashable, deque[float]] = OrderedDict()  # the longest quiet first

    def used(self, asker: Hashable = None) -> int:
        times, since = self._spent.get(asker), self._clock() - self._seconds
        while times and times[0] <= since:
            times.popleft()
        return len(times or ())

    def check(self, asker: Hashable = None) -> None:
        if self.used(asker) >= self._most:
            raise TooMany(self._refusal)

    def spend(self, asker: Hashable = None, cost: int = 1) -> None:
        times = self._spent.setdefault(asker, deque(maxlen=self._most))
        times.extend([self._clock()] * min(cost, self._most))
        self._spent.move_to_end(asker)
        while self._spent and (
            len(self._spent) > _ASKERS or not self.used(next(iter(self._spent)))
        ):
            self._spent.popitem(last=False)

    def take(self, asker: Hashable = None) -> None:
        self.check(asker)
        self.spend(asker)
