"""The sparse solver: exact odds from a list of every move, for Ws that take and for knockout.

No seat is special, so each layout is kept once, as its roller reads it. The solver works back from
the end: after k steps, each layout has every seat's chance to win at exactly the kth roll from
there. One row of that is the kth term of both the wins and the length.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from functools import partial
from math import fsum, log
from time import perf_counter

import numpy as np

from lcr.analysis.methods.arrays import Floats, Ints
from lcr.analysis.methods.compiling.vector import aligned_zeros
from lcr.analysis.methods.exact import layouts, moves
from lcr.analysis.methods.threads import Threads
from lcr.analysis.methods.transition import CODES, pack
from lcr.analysis.question import Progress, Question, unwatched
from lcr.analysis.result import Result, result_of
from lcr.core.rules.limits import MAX_DICE
from lcr.core.rules.move import Position
from lcr.core.rules.outcomes import outcomes

UNFINISHED = 1e-13  # stop once this little of the probability is still in play
ROUNDING = 5e-15  # of what is in play, each roll: a sum has at most 35 terms, all positive
WORTH_A_THREAD = 500_000  # moves
MAX_AT_ONCE = 5_000_000  # moves in one call of a kernel, which Ctrl-C has to wait for


def solve(question: Question, workers: int = 1, progress: Progress = unwatched) -> Result:
    """For an unfinished position and rules in `understood.SPARSE`."""
    seats = question.seats
    with Threads(workers) as pool:
        # One roll of a tiny game loads or compiles the kernels, before the clock starts.
        next(_work_back(Question(question.rules, Position((1, 1))), pool, 1))
        began, wins, lengths, error = perf_counter(), [], [0.0], ROUNDING
        for prospects in _work_back(question, pool, workers):
            pool.check()
            unfinished = prospects.pop(seats)
            wins.append(prospects)
            lengths.append(fsum(prospects))
            error += ROUNDING * unfinished
            progress(max(log(max(unfinished, UNFINISHED)) / log(UNFINISHED), 0))
            if unfinished <= UNFINISHED:
                break

    totals = [fsum(column) for column in zip(*wins, strict=True)]
    first = question.position.turn or 0
    win = [*(totals[(seat - first) % seats] for seat in range(seats)), fsum(totals[seats:])]
    seconds = perf_counter() - began
    return result_of(question, "exact", win, lengths, error=error + unfinished, seconds=seconds)


def _work_back(question: Question, pool: Executor, workers: int) -> Iterator[list[float]]:
    """Roll by roll, the chance that it wins the game for each seat, counted from the roller.

    Then comes the chance that the game goes on; and, if it can, that it ends with no winner.
    """
    rules, seats = question.rules, question.seats
    near = [0, seats - 1, 1] if seats > 2 else [0, 1]
    order = (
        np.array([*range(2, seats - 1), *near], np.int64),
        layouts.count_fewer(seats, question.most_in_circle),
    )
    codes, chances = _rolls_of(rules.faces)
    rolls, passes = _room_for_moves(order, np.count_nonzero(chances, axis=1))
    starts, size = rolls[1], len(passes[0])
    share_out = _sharer(starts, pool, workers)
    share_out(
        lambda first, end: moves.list_moves(
            pack(rules), question.in_play, codes, order, rolls, passes,
            np.empty((2, seats), np.int64), first, end,
        )
    )  # fmt: skip

    # Past the layouts come the endings: a win for each seat, and then nobody's.
    columns = seats + (2 if rules.ending == "final-roll" else 1)
    before, after = (_prospects(size + seats + 1, columns) for _ in range(2))
    before[:size, seats] = 1
    after[size:, :columns] = np.delete(np.eye(seats + 2), seats, axis=0)[:, :columns]

    chips, turn = question.position.chips, question.position.turn or 0
    asked = before[moves.place_of(order, np.array(chips, np.int64), turn), :columns]
    pass_back = partial(moves.pass_back, passes, seats, before, after)
    roll_back = partial(moves.roll_back, rolls, chances, after, before)
    while True:
        share_out(pass_back)
        share_out(roll_back)
        after[size:] = 0
        yield asked.tolist()


def _rolls_of(die: str) -> tuple[Ints, Floats]:
    """For each number of dice, the code and the chance of each roll, and then zeros."""
    shape = MAX_DICE + 1, len(outcomes(die, MAX_DICE))
    codes, chances = np.zeros(shape, np.int64), np.zeros(shape)
    for dice in range(1, MAX_DICE + 1):
        for roll, (faces, weight) in enumerate(outcomes(die, dice)):
            codes[dice, roll] = sum(CODES[face] for face in faces)
            chances[dice, roll] = weight / len(die) ** dice
    return codes, chances


def _room_for_moves(order: moves.Order, rolls_by_dice: Ints) -> tuple[moves.Rolls, moves.Passes]:
    seats, fewer = order
    # Deal to each seat in order, in every way, as far as the roller.
    dealt, rest = seats.tolist().index(0) + 1, np.array([fewer.shape[1] - 2])
    for _ in range(dealt):
        ways = rest + 1
        held = np.arange(ways.sum()) - np.repeat(np.cumsum(ways) - ways, ways)
        rest = np.repeat(rest, ways) - held
    dice = np.repeat(held.clip(max=MAX_DICE).astype(np.uint8), fewer[len(seats) - dealt, rest + 1])
    starts = np.zeros(len(dice) + 1, np.uint32)
    np.cumsum(rolls_by_dice.astype(np.uint32)[dice], out=starts[1:])
    targets = np.empty(starts[-1], np.uint32)
    return (dice, starts, targets), (np.empty(len(dice), np.uint8), np.empty(len(dice), np.uint32))


def _prospects(rows: int, columns: int) -> Floats:
    width = -(-columns // moves.WIDTH) * moves.WIDTH
    return aligned_zeros(rows * width, np.float64).reshape(rows, width)


def _sharer(
    starts: moves.Places, pool: Executor, workers: int
) -> Callable[[Callable[[int, int], None]], None]:
    """What runs a kernel over all the layouts, in shares with about as many moves in each."""
    size, total = len(starts) - 1, int(starts[-1])
    shares = max(min(workers, total // WORTH_A_THREAD), -(-total // MAX_AT_ONCE))
    if shares == 1:
        return lambda work: work(0, size)
    cuts = [*np.searchsorted(starts, np.arange(shares) * total // shares).tolist(), size]

    def share_out(work: Callable[[int, int], None]) -> None:
        list(pool.map(work, cuts[:-1], cuts[1:]))

    return share_out
