"""Play many games and count, in chunks that any Executor can take.

Chunk i is seeded from (seed, i) and sized from the question alone, so the counts do not depend on
who plays which chunk.
"""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from functools import partial
from math import sqrt
from time import perf_counter

from numpy.random import SeedSequence

from lcr.analysis.precision import joint_margin
from lcr.analysis.question import Progress, Question, seed_or_new
from lcr.analysis.result import Odds, Stopped, length_of
from lcr.analysis.simulate import lockstep, plain, scalar
from lcr.analysis.simulate.counts import UNLIMITED, Counts

CHUNK_SECONDS = 0.05  # Ctrl-C waits for a chunk, and each costs a little to set up
PILOT_GAMES = 512
PILOT_SHARE = 0.05  # of the work that is being sized

Play = Callable[[Question, int, SeedSequence, int], Counts]  # as `_play`, which is the usual one


def games_within(question: Question, seconds: float, play: Play | None = None) -> int:
    """How many games are about this much work for one core.

    A small pilot run counts its own steps. No clock is read, so every machine agrees.
    """
    work = round(seconds * 1e9)
    pilot = (play or _play)(question, PILOT_GAMES, SeedSequence(0), round(work * PILOT_SHARE))
    games = max(work * pilot.games // pilot.work, 1)
    return round(games, 2 - len(str(games)))


def chunk_size(question: Question, play: Play | None = None) -> int:
    return games_within(question, CHUNK_SECONDS, play)


def chunk_seed(seed: int, number: int) -> SeedSequence:
    return SeedSequence(seed, spawn_key=[number])


def simulate(
    question: Question,
    games: int,
    seed: int | None = None,
    workers: int = 1,
    progress: Progress | None = None,
    *,
    executor: Executor | None = None,
    batch: int = 1,
    play: Play | None = None,
) -> Odds:
    """Play exactly `games` games on from an unfinished position.

    The chunks go to `executor`, `batch` at a time, or else to this many threads. Ctrl-C raises
    `Stopped`, with the odds from the chunks so far.
    """
    seed = seed_or_new(seed)
    size = chunk_size(question, play)  # also compiles, before the clock starts
    starts = range(0, games, size)
    tasks = (
        partial(_play_chunks, question, games, seed, starts[first : first + batch], play)
        for first in range(0, len(starts), batch)
    )
    began, total = perf_counter(), None
    with ThreadPoolExecutor(workers) as threads:
        try:
            with closing(_in_order(executor or threads, tasks, ahead=4 * workers)) as results:
                for counts in results:
                    total = total + counts if total else counts
                    if progress:
                        progress(total.games / games)
        except KeyboardInterrupt:
            if total is None:
                raise
            raise Stopped(odds_from(question, total, seed, perf_counter() - began)) from None
    assert total
    return odds_from(question, total, seed, perf_counter() - began)


def play_chunk(
    question: Question, games: int, seed: int, number: int, play: Play | None = None
) -> Counts:
    """One chunk, on the calling thread."""
    return (play or _play)(question, games, chunk_seed(seed, number), UNLIMITED)


def _play(question: Question, games: int, seed: SeedSequence, max_work: int = UNLIMITED) -> Counts:
    """By the fastest way that takes the question. The slower two stop once `max_work` is done."""
    if lockstep.fits(question):
        return lockstep.play(question, games, seed)
    if scalar.fits(question):
        return scalar.play(question, games, seed, max_work)
    return plain.play(question, games, seed, max_work)


def _play_chunks(
    question: Question, games: int, seed: int, starts: range, play: Play | None
) -> Counts:
    """The chunks that begin at these game numbers."""
    first, *rest = (
        play_chunk(question, min(starts.step, games - start), seed, number, play)
        for number, start in enumerate(starts, starts.start // starts.step)
    )
    return sum(rest, first)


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


def odds_from(question: Question, counts: Counts, seed: int, seconds: float) -> Odds:
    *win, nobody = (counts.wins / counts.games).tolist()
    odds = Odds(
        method="simulated",
        win=tuple(win),
        nobody=nobody,
        error=joint_margin([*win, nobody] if nobody else win, counts.games),
        **length_of(counts.lengths.tolist()),
        seconds=seconds,
        games=counts.games,
        seed=seed,
        policy=question.policy,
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
