"""Play many games and count, in chunks that any Executor can take.

Chunk i is seeded from (seed, i) and sized from the question alone, so the counts do not depend on
who plays which chunk.
"""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Executor, Future
from contextlib import closing, nullcontext
from dataclasses import replace
from functools import partial
from math import ceil, sqrt
from time import perf_counter

import numpy as np
from numpy.random import SeedSequence

from lcr.analysis.methods.arrays import Ints
from lcr.analysis.methods.simulate import lockstep, plain, scalar
from lcr.analysis.methods.simulate.counts import COLUMNS, UNLIMITED, Counts
from lcr.analysis.methods.threads import Threads
from lcr.analysis.precision import deviations, joint_margin, wilson
from lcr.analysis.question import Progress, Question, seed_or_new, unwatched
from lcr.analysis.result import Result, Stopped, result_of

CHUNK_SECONDS = 0.05  # Ctrl-C waits for a chunk, and each costs a little to set up
PILOT_GAMES = 512
PILOT_SHARE = 0.05  # of the work that is being sized
MOST_STRETCH = 7  # of a simulation's time, for the sake of its error


def games_within(question: Question, seconds: float, error: float = 0) -> int:
    """How many games are about this much work for one core, or more if `error` takes more.

    A small pilot run counts its own steps. No clock is read, so every machine agrees.
    """
    work = round(seconds * 1e9)
    pilot = _play(question, PILOT_GAMES, SeedSequence(0), round(work * PILOT_SHARE))
    games = max(work * pilot.games // pilot.work, 1)
    if error:  # the chance nearest a half is the last to be settled
        _, likeliest = wilson(pilot.wins.max() / pilot.games, pilot.games, question.seats)
        variance = likeliest * (1 - likeliest) if likeliest < 0.5 else 0.25
        needed = variance * (deviations(question.seats + 1) / error) ** 2
        games = min(max(ceil(1.05 * needed), games), MOST_STRETCH * games)  # 1.05: it is rounded
    return round(games, 2 - len(str(games)))


def simulate(
    question: Question,
    games: int,
    seed: int | None = None,
    workers: int = 1,
    progress: Progress = unwatched,
    *,
    executor: Executor | None = None,
    batch: int = 1,
) -> Result:
    """Play exactly `games` games on from an unfinished position.

    The chunks go to `executor`, `batch` at a time, or else to this many threads. Ctrl-C raises
    `Stopped`, with the odds from the chunks so far.
    """
    seed = seed_or_new(seed)
    size = games_within(question, CHUNK_SECONDS)  # also compiles, before the clock starts
    starts = range(0, games, size)
    tasks = (
        partial(_play_chunks, question, games, seed, starts[first : first + batch])
        for first in range(0, len(starts), batch)
    )
    began, total = perf_counter(), None
    with nullcontext(executor) if executor else Threads(workers) as pool:
        try:
            with closing(_in_order(pool, tasks, ahead=4 * workers)) as results:
                for counts in results:
                    total = total + counts if total else counts
                    progress(total.games / games)
        except KeyboardInterrupt:
            if total is None:
                raise
            raise Stopped(odds_from(question, total, seed, perf_counter() - began)) from None
    assert total
    return odds_from(question, total, seed, perf_counter() - began)


def columns(question: Question, games: int, seed: int, workers: int) -> Ints:
    """`COLUMNS` of the very games that `simulate` counts, for a question that asks for details."""
    played = np.empty((len(COLUMNS), games), np.int64)
    size = games_within(question, CHUNK_SECONDS)

    def fill(start: int) -> None:
        rows = play_chunk(question, min(size, games - start), seed, start // size).rows
        assert rows is not None
        played[:, start : start + size] = rows.T

    with Threads(workers) as threads:
        list(threads.map(fill, range(0, games, size)))  # an error cancels the chunks that wait
    return played


def play_chunk(question: Question, games: int, seed: int, number: int) -> Counts:
    return _play(question, games, SeedSequence(seed, spawn_key=[number]))


def _play(question: Question, games: int, seed: SeedSequence, max_work: int = UNLIMITED) -> Counts:
    """By the fastest way that takes the question. The slower two stop once `max_work` is done."""
    if lockstep.fits(question):
        return lockstep.play(question, games, seed)
    if scalar.fits(question):
        return scalar.play(question, games, seed, max_work)
    return plain.play(question, games, seed, max_work)


def _play_chunks(question: Question, games: int, seed: int, starts: range) -> Counts:
    """The chunks that begin at these game numbers."""
    first, *rest = (
        play_chunk(question, min(starts.step, games - start), seed, number)
        for number, start in enumerate(starts, starts.start // starts.step)
    )
    return replace(sum(rest, first), rows=None)  # which would otherwise wait in memory, or travel


def _in_order(
    executor: Executor, tasks: Iterator[Callable[[], Counts]], ahead: int
) -> Generator[Counts, None, None]:
    """Like `Executor.map`, but only a few tasks wait at a time, so that memory stays flat.

    The order matters to a stopped run: the first chunks to finish hold the shortest games.
    """
    waiting: deque[Future[Counts]] = deque()
    try:
        for task in tasks:
            waiting.append(executor.submit(task))
            if len(waiting) > ahead:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()


def odds_from(question: Question, counts: Counts, seed: int, seconds: float) -> Result:
    wins, games = (counts.wins / counts.games).tolist(), counts.games
    error, lengths = joint_margin(wins if wins[-1] else wins[:-1], games), counts.lengths.tolist()
    odds = result_of(
        question, "simulated", wins, lengths, error=error, seconds=seconds, games=games, seed=seed
    )
    if counts.details is None:
        return odds
    (turns, pot, comeback), (turns_squared, pot_squared, _) = counts.details / counts.games
    return replace(
        odds,
        mean_turns=float(turns),
        mean_pot=float(pot),
        comeback=float(comeback),
        sd_turns=sqrt(max(turns_squared - turns**2, 0)),
        sd_pot=sqrt(max(pot_squared - pot**2, 0)),
    )
