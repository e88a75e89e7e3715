"""When Python looks for garbage. It stops every table to do so, for longer the more it looks at."""

import gc
import sys

from lcr.server.tables.venue import Venue

THRESHOLDS = 5000, 2, 2**31 - 1  # so Python never looks at everything unasked
_BLOCKS_A_TABLE = 5000  # what one in use is allowed, with its screens: about twice the usual
_BLOCKS_A_LOOK = 100_000  # of new garbage, before it is worth a look while nobody plays
_BLOCKS_IN_PLAY = 3_000_000  # the same while they do: some 300 MB
_TICKS_A_COUNT = 100  # of a tenth of a second each


class Collector:
    """Young objects are looked at often, which is quick. All are looked at while nobody plays."""

    def __init__(self, venue: Venue) -> None:
        self._venue, self._ticks = venue, 0
        gc.freeze()  # the program itself
        gc.set_threshold(*THRESHOLDS)
        self._kept = sys.getallocatedblocks()

    def each_tick(self) -> None:
        """Python looks only once objects have grown in number, however many have been replaced.

        By then a thousand busy tables have so many young ones that a look takes 0.1 s.
        """
        gc.collect(1)
        self._ticks += 1
        if self._ticks % _TICKS_A_COUNT == 0:
            spare = _BLOCKS_IN_PLAY if self._venue.is_playing else _BLOCKS_A_LOOK
            if self._unexplained() > self._kept + spare:
                gc.collect()
                self._kept = self._unexplained()

    def _unexplained(self) -> int:
        return sys.getallocatedblocks() - _BLOCKS_A_TABLE * self._venue.count_loaded()
