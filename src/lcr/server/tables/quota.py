"""Counting what each asker has done lately, to refuse the one who does too much."""

import time
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable
from typing import NamedTuple

from lcr.core.wording.message import Message
from lcr.hosting.refusals import TooMany

_ASKERS = 20_000  # remembered at most


class Rate(NamedTuple):
    """No more than `most` in any span of `seconds`."""

    most: int
    seconds: float
    refusal: Message


class Quota:
    """A rate for each asker, or for all if none is named. With no rate, it counts nothing."""

    def __init__(self, rate: Rate | None, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._clock = rate, clock
        self._spent: OrderedDict[Hashable, deque[float]] = OrderedDict()  # the longest quiet first

    def used(self, asker: Hashable = None) -> int:
        times = self._spent.get(asker)
        while self._rate and times and times[0] <= self._clock() - self._rate.seconds:
            times.popleft()
        return len(times or ())

    def check(self, asker: Hashable = None, cost: int = 1) -> None:
        if self._rate and self.used(asker) + cost > self._rate.most:
            raise TooMany(self._rate.refusal)

    def spend(self, asker: Hashable = None, cost: int = 1) -> None:
        if not self._rate:
            return
        if asker not in self._spent:
            self._spent[asker] = deque(maxlen=self._rate.most)
        self._spent[asker].extend([self._clock()] * min(cost, self._rate.most))
        self._spent.move_to_end(asker)
        while self._spent and (
            len(self._spent) > _ASKERS or not self.used(next(iter(self._spent)))
        ):
            self._spent.popitem(last=False)

    def take(self, asker: Hashable = None) -> None:
        self.check(asker)
        self.spend(asker)
