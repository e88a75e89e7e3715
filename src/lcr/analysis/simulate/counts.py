"""What the simulator's kernels hand back."""

from dataclasses import dataclass

import numpy as np

from lcr.analysis.arrays import Ints

UNLIMITED = 2**62  # work
COLUMNS = ("winner", "rolls", "turns", "pot", "comeback")  # winners count from 1, and 0 is nobody


@dataclass(frozen=True)
class Counts:
    """The results of some whole games."""

    wins: Ints  # by seat, and then the games that nobody won
    lengths: Ints  # by number of rolls
    work: int  # steps, weighted so that each is about a nanosecond on a slow core
    details: Ints | None = None  # the sums of turns, pot and comeback, and then of their squares

    @property
    def games(self) -> int:
        return int(self.wins.sum())

    def __add__(self, other: "Counts") -> "Counts":
        shorter, longer = sorted((self.lengths, other.lengths), key=len)
        lengths = longer.copy()
        lengths[: len(shorter)] += shorter
        details = None
        if self.details is not None and other.details is not None:
            details = self.details + other.details
        return Counts(self.wins + other.wins, lengths, self.work + other.work, details)


@dataclass(frozen=True)
class Records:
    """Some whole games, with a row of `COLUMNS` for each."""

    rows: Ints
    work: int

    def counts(self, seats: int, details: bool = False) -> Counts:
        wins = np.roll(np.bincount(self.rows[:, 0], minlength=seats + 1), -1)
        rest = self.rows[:, 2:]
        sums = np.array([rest.sum(axis=0), (rest**2).sum(axis=0)]) if details else None
        return Counts(wins, np.bincount(self.rows[:, 1]), self.work, sums)
