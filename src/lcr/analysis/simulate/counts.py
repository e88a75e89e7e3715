"""What the simulator's kernels hand back."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]

UNLIMITED = 2**62  # work


@dataclass(frozen=True)
class Counts:
    """The results of some whole games."""

    wins: Ints  # by seat, and then the games that nobody won
    lengths: Ints  # by number of rolls
    work: int  # steps, weighted so that each is about a nanosecond on a slow core

    @property
    def games(self) -> int:
        return int(self.wins.sum())

    def __add__(self, other: "Counts") -> "Counts":
        shorter, longer = sorted((self.lengths, other.lengths), key=len)
        lengths = longer.copy()
        lengths[: len(shorter)] += shorter
        return Counts(self.wins + other.wins, lengths, self.work + other.work)
