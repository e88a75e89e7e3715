"""Games played with a record of each: for their details, for strategies, and for `lcr.simulate`."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
from numpy.random import SeedSequence

from lcr.analysis.arrays import Ints
from lcr.analysis.question import Question
from lcr.analysis.simulate import plain, scalar
from lcr.analysis.simulate.counts import COLUMNS, UNLIMITED, Counts, Records
from lcr.analysis.simulate.simulator import chunk_seed, chunk_size
from lcr.analysis.wild.strategies import Strategies


@dataclass(frozen=True)
class Recorder:
    """What the simulator takes as its `play`, in place of the fastest kernel."""

    strategies: Strategies = ()
    details: bool = False

    def __call__(
        self, question: Question, games: int, seed: SeedSequence, max_work: int = UNLIMITED
    ) -> Counts:
        return self.record(question, games, seed, max_work).counts(question.seats, self.details)

    def record(
        self, question: Question, games: int, seed: SeedSequence, max_work: int = UNLIMITED
    ) -> Records:
        record = scalar.record if scalar.fits(question, self.strategies) else plain.record
        return record(question, games, seed, max_work, self.strategies)


def columns(
    question: Question, games: int, seed: int, workers: int, strategies: Strategies = ()
) -> Ints:
    """`COLUMNS` of these games. They are the ones that the odds' details count for this seed."""
    recorder, played = Recorder(strategies), np.empty((len(COLUMNS), games), np.int64)
    size = chunk_size(question, recorder)

    def fill(start: int) -> None:
        its_seed = chunk_seed(seed, start // size)
        records = recorder.record(question, min(size, games - start), its_seed)
        played[:, start : start + size] = records.rows.T

    with ThreadPoolExecutor(workers) as threads:
        list(threads.map(fill, range(0, games, size)))  # an error cancels the chunks that wait
    return played
