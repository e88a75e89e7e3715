"""The dense solver: exact odds from one array over every layout, with no matrix.

It restates `core.rules.move.resolve` for `understood.DENSE`, and tests hold it to the plain chain.

It plays the game out twice. Seat by seat, everyone knows whose turn it is, which gives the wins,
but a skipped turn looks like a roll. Roll by roll, the seats are lost but the length is right.
"""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from functools import partial
from math import comb, log
from time import perf_counter
from typing import NamedTuple

import numpy as np

from lcr.analysis.methods.arrays import Ints
from lcr.analysis.methods.exact import layouts
from lcr.analysis.methods.threads import Threads
from lcr.analysis.question import Progress, Question, part, unwatched
from lcr.analysis.result import Result, result_of
from lcr.core.rules.limits import MAX_DICE
from lcr.core.rules.move import Position
from lcr.core.rules.outcomes import outcomes

# The top level is dropped, and its mass added to the error, once it is below both of these.
NEGLIGIBLE_LEVEL = 1e-12
NEGLIGIBLE_LAYOUT = 1e-16
ROUNDING = 3e-15  # of the mass, each turn: its sums have at most 20 terms, all positive
WORTH_A_THREAD = 100_000  # layouts
SMALL = 2_000_000  # layouts; with fewer, the two plays run side by side, each in its own array
SCRATCH_BYTES = 250_000_000  # for threads beyond the first two, each of which needs a slab
MAX_AT_ONCE = 16_000_000  # layouts in one call of a kernel, which Ctrl-C has to wait for


class Ended(NamedTuple):
    """The chance that the game ends at one turn, in each way."""

    won_already: float  # the dice reach the only holder
    won: float
    nobody: float


def solve(question: Question, workers: int = 1, progress: Progress = unwatched) -> Result:
    """For an unfinished position, rules in `understood.DENSE`, and three seats or more."""
    seats, chips = question.seats, question.in_circle
    workers = min(workers, 2 + SCRATCH_BYTES // (8 * comb(chips + seats - 2, chips)))
    with Threads(workers) as pool:
        # One turn of a tiny game loads or compiles the kernels, before the clock starts.
        next(_Playout(Question(question.rules, Position((1, 1, 1))), pool, 1).play(skipping=True))
        began = perf_counter()

        def play(playout: _Playout, skipping: bool, told: Progress) -> tuple[list[Ended], float]:
            turns = []
            for turn in playout.play(skipping):
                pool.check()
                turns.append(turn)
                told(playout.done)
            return turns, playout.error

        if workers > 1 and comb(chips + seats, chips) < SMALL:
            one, other = (_Playout(question, pool, workers // 2) for _ in range(2))
            aside = pool.submit(play, other, True, unwatched)
            turns, error = play(one, False, progress)
            rolls, _ = aside.result()
        else:
            playout = _Playout(question, pool, workers)
            turns, error = play(playout, False, part(progress, 0, 0.5))
            rolls, _ = play(playout, True, part(progress, 0.5, 1))

    win, lengths = [0.0] * seats, [0.0]
    for seat, turn in enumerate(turns, question.position.turn or 0):
        win[seat % seats] += turn.won_already + turn.won
    for roll in rolls:
        lengths[-1] += roll.won_already
        lengths.append(roll.won + roll.nobody)
    win.append(float(sum(turn.nobody for turn in turns)))
    return result_of(question, "exact", win, lengths, error=error, seconds=perf_counter() - began)


class _Scratch(threading.local):
    """Each thread's own working space: one slab of layouts, and a few places."""

    def __init__(self, fewer: Ints) -> None:
        self.floats = np.empty(fewer[-3, -1] + layouts.WIDTH)
        self.ints = np.empty(fewer.shape[1] + layouts.MAX_TERMS + MAX_DICE, np.int64)


class _Playout:
    """The chance of every layout, as seen from the seat whose turn it is."""

    def __init__(self, question: Question, pool: Executor, workers: int) -> None:
        self._question, self._pool, self._workers = question, pool, workers
        self._fewer = layouts.count_fewer(question.seats, question.in_circle)
        self._split = last, _ = layouts.split_last(self._fewer)
        self._empty_last = np.flatnonzero(last == 0)
        self._levels: list[int] = self._fewer[-1].tolist()  # where each starts
        self._mass = np.empty(self._levels[-1] + layouts.WIDTH)
        self._scratch = _Scratch(self._fewer)
        self._flipped, self._top = False, 0
        self.error = self.done = 0.0

        die = question.rules.faces
        self._chances = np.zeros((MAX_DICE + 1,) * 4)
        for dice in range(MAX_DICE + 1):
            for faces, weight in outcomes(die, dice):
                self._chances[dice, *map(faces.count, "LRC")] += weight / len(die) ** dice

    def play(self, skipping: bool) -> Iterator[Ended]:
        """Play to the end. If `skipping`, empty seats take no turn, so each turn is a roll."""
        chips, first = self._question.position.chips, self._question.position.turn or 0
        self._flipped, self._top, self.error, self.done = False, sum(chips), 0.0, 0.0
        self._mass.fill(0)
        self._mass[layouts.place(self._fewer, chips[first - 1 :] + chips[: first - 1])] = 1
        in_play = 1.0
        while self._top:
            turn = self._roll()
            self._drop_levels()
            self._share_out(partial(self._pass_dice, False))
            self._flipped = not self._flipped
            if skipping:
                self._share_out(partial(self._pass_dice, True))
                layouts.skip_on(self._array, self._empty_last, self._scratch.floats)
            self.error += ROUNDING * in_play
            in_play = max(in_play - sum(turn), 0)
            yield turn

    def _roll(self) -> Ended:
        """Roll in every layout, and take out the games that end. No ending needs more than the
        layouts where the roller is alone, one in each level, and the empty circle at place 0."""
        mass, ending, totals = self._mass, self._question.rules.ending, slice(1, self._top + 1)
        alone = self._fewer[-1, totals] + (0 if self._flipped else self._fewer[-2, totals])
        lone = mass[alone]
        if ending == "boxed":
            mass[alone] = 0
        self._share_out(self._roll_strips)
        empty, mass[0] = float(mass[0]), 0
        if ending == "boxed":
            return Ended(float(lone.sum()), 0, 0)
        if ending == "last-chip":
            return Ended(0, empty, 0)
        all_dots = lone * self._chances[np.arange(1, self._top + 1).clip(max=MAX_DICE), 0, 0, 0]
        mass[alone] = np.maximum(mass[alone] - all_dots, 0)
        return Ended(0, float(all_dots.sum()), empty)

    def _drop_levels(self) -> None:
        """The circle only loses chips, so the top level drains for good."""
        while self._top:
            level = self._mass[self._levels[self._top] : self._levels[self._top + 1]]
            left = float(level.sum())
            if left > min(NEGLIGIBLE_LEVEL, NEGLIGIBLE_LAYOUT * len(level)):
                self._gauge(left)
                return
            self.error += left
            self._top -= 1
        self.done = 1.0

    def _gauge(self, left: float) -> None:
        """Most of the work is waiting for the first level to drain; the rest goes with size."""
        if self._top == self._question.in_circle:
            done = 0.7 * min(log(left) / log(NEGLIGIBLE_LEVEL), 1)
        else:
            done = 1 - 0.3 * self._levels[self._top + 1] / self._levels[-1]
        self.done = max(self.done, done)

    def _share_out(self, work: Callable[[int, int], None]) -> None:
        size = self._levels[self._top + 1]
        shares = max(min(self._workers, size // WORTH_A_THREAD), -(-size // MAX_AT_ONCE))
        if shares == 1:
            work(0, 1)
        else:
            list(self._pool.map(work, range(shares), [shares] * shares))

    @property
    def _array(self) -> layouts.Layouts:
        return self._mass, self._fewer, self._flipped, self._top

    def _roll_strips(self, share: int, shares: int) -> None:
        own = self._scratch
        layouts.roll(self._array, self._chances, own.ints, own.floats, share, shares)

    def _pass_dice(self, skipping: bool, share: int, shares: int) -> None:
        own = self._scratch
        layouts.pass_dice(self._array, self._split, skipping, own.floats, own.ints, share, shares)
