"""Play many games and count, in chunks that any Executor can take.

Chunk i is seeded from (seed, i) and sized from the question alone, so the counts do not depend
on who plays which chunk.
"""

import secrets
from time import perf_counter

import numpy as np

from lcr.analysis import scalar
from lcr.analysis.question import Progress, Question
from lcr.analysis.result import Odds, length_of, margin

CHUNK_SECONDS = 0.05


def simulate(
    question: Question,
    games: int,
    seed: int | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Odds:
    """Play exactly `games` games on from an unfinished position."""
    began = perf_counter()
    seed = secrets.randbelow(10**9) if seed is None else seed
    wins, lengths = scalar.play(question, games, np.random.SeedSequence(seed))
    *win, nobody = (wins / games).tolist()
    return Odds(
        method="simulated",
        win=tuple(win),
        nobody=nobody,
        error=max(margin(p, games) for p in win),
        **length_of(lengths.tolist()),
        seconds=perf_counter() - began,
        games=games,
        seed=seed,
        policy=question.policy,
    )


def games_within(question: Question, seconds: float) -> int:
    """How many games are about this much work for one core, judged without a clock."""
    wins, lengths = scalar.play(question, 1000, np.random.SeedSequence(0), 20_000)
    return max(1, int(seconds / 30e-9 / np.average(np.arange(len(lengths)), weights=lengths)))
