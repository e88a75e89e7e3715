"""The lockstep kernel: one seat rolls in all the games together, lap after lap."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lcr.analysis.compiling.jit import inline, kernel, trailing_zeros
from lcr.analysis.compiling.vector import (
    from_bits,
    full,
    load,
    smaller,
    store,
    to_bits,
    where,
    widen,
)
from lcr.analysis.simulate.counts import Ints
from lcr.analysis.simulate.lanes.chance import LANES, seeded
from lcr.analysis.simulate.lanes.knockout import collect, end_lap, hand_over, send
from lcr.analysis.simulate.lanes.rolls import Totals, dice_for, draw, either, throw
from lcr.analysis.simulate.lanes.table import Bytes, left_of, right_of
from lcr.analysis.simulate.lanes.wilds import take
from lcr.core.rules.limits import MAX_DICE

BOXED, LAST_CHIP, FINAL_ROLL = range(3)


class Setup(NamedTuple):
    """The rules and the position, as numbers. Seat 0 rolls first."""

    chips: Bytes
    last_holder: int
    in_play: int
    pile: Bytes  # running totals, as in `rolls`
    faces: Bytes  # the same, for the die or the whole deck
    sides: NDArray[np.uint16]  # see `throw`
    ending: int
    three_wilds_win: bool


class Lanes(NamedTuple):
    """Working space, all zeros."""

    table: Bytes  # a row of lanes for each seat
    waiting: Bytes  # the same; see `send`
    winners: Bytes
    rolls: NDArray[np.uint32]


Kernel = Callable[[Setup, NDArray[np.uint64], int, Lanes, Ints, Ints], tuple[int, int]]


@inline
def _in_every_lane(totals: Bytes) -> Totals:
    return (
        full(LANES, totals[0]),
        full(LANES, totals[1]),
        full(LANES, totals[2]),
        full(LANES, totals[3]),
    )


def _kernel(cards: bool, policy: str | None, knockout: bool) -> Kernel:
    """Each kind of game is compiled by itself, so that none pays for the rules of another."""
    takes, poorest = policy is not None, policy == "poorest"
    by_post = knockout and not takes

    @kernel
    def play(
        setup: Setup, seed: NDArray[np.uint64], games: int, lanes: Lanes, wins: Ints, lengths: Ints
    ) -> tuple[int, int]:
        """Count the games into `wins` and `lengths`; return the longest game and the laps made.

        A game that is too long for `lengths` is counted in its last place.
        """
        start, last_holder, in_play, first_pile, die, sides, ending, three_wilds_win = setup
        table, waiting, winners, lane_rolls = lanes
        seats, longest, laps = len(start), 0, 0
        state, leftover = seeded(seed), (1 << 16) % (sides[0] * sides[0] * sides[0])
        faces, pile = _in_every_lane(die), _in_every_lane(first_pile)
        zero = full(LANES, np.uint8(0))
        one = load(table, 0, LANES) + 1  # LLVM adds a known 1 in two instructions, and this in one
        held, circle, winner, post = zero, zero, zero, (zero, zero, zero, zero)

        # One bit a lane. A lane starts a new game at the top of a lap, and every game is finished.
        playing = starting = (1 << games) - 1 if games < LANES else -1
        games -= LANES
        while playing:
            new, chips = from_bits(starting, LANES), 0
            for seat in range(seats):
                row = seat * LANES
                store(table, row, where(new, start[seat], load(table, row, LANES)))
                chips += start[seat]
            circle, winner = where(new, chips, circle), where(new, seats, winner)
            if cards:
                pile = either(new, _in_every_lane(first_pile), pile)
            if by_post:
                post = either(new, (zero, zero, zero + last_holder, zero), post)

            held, rolls = where(new, start[0], held), zero
            for seat in range(seats):
                row = seat * LANES
                if by_post:
                    post, held = collect(post, seat, held)
                # No lane counts its holders: a lone holder is noticed when the dice reach them.
                alone, may_roll = held == circle, one
                if ending == BOXED:
                    winner, may_roll = where(alone, seat, winner), smaller(circle - held, one)
                if takes and three_wilds_win:
                    may_roll = where(winner == seats, may_roll, zero)

                dice = dice_for(held, may_roll, one)
                if cards:
                    roll, pile, state = draw(state, dice, faces, pile)
                else:
                    roll, state = throw(state, dice, faces, sides, leftover)
                to_pot, to_left, to_right = roll[0], roll[1] - roll[0], roll[2] - roll[1]
                gone, wilds = roll[2], roll[3] - roll[2] if takes else zero
                held, circle, rolls = held - gone, circle - to_pot, rolls + dice[0]

                three_wilds = wilds == MAX_DICE
                if three_wilds_win:
                    winner = where(three_wilds, seat, winner)
                else:
                    held = where(three_wilds, held - circle + in_play, held)
                    circle = where(three_wilds, in_play, circle)
                if ending == LAST_CHIP:
                    winner = where((dice[0] > 0) & (circle == 0), seat, winner)
                elif ending == FINAL_ROLL:
                    won = alone & (dice[0] > 0) & (gone == 0) & (wilds != MAX_DICE)
                    winner = where(won, seat, winner)
                    held, circle = where(won, 0, held), where(won, 0, circle)

                left_row, right_row = left_of(table, row), right_of(table, row)
                if by_post:
                    post = send(post, waiting, row, held, to_left, to_right)
                    store(table, row, held)
                    held = load(table, left_row, LANES)
                    continue
                if knockout:
                    hand_over(table, row, to_left, to_right)
                    to_left = to_right = zero
                left = load(table, left_row, LANES) + to_left
                right = load(table, right_row, LANES) + to_right
                if takes:
                    (left, right), taken = take(table, row, (left, right), wilds, poorest, one)
                    held = held + taken
                store(table, right_row, right)
                store(table, row, held)
                store(table, left_row, left)
                held = left
            if by_post:
                post = end_lap(post, table, waiting)
                held = load(table, 0, LANES)

            # The games that ended a lap ago are counted only now. This loop's length cannot be
            # predicted, which costs nothing while the processor is still busy with the lap.
            while starting and laps:
                lane = np.uint64(trailing_zeros(starting))
                starting &= starting - 1
                wins[winners[lane]] += 1
                lengths[np.uint64(min(lane_rolls[lane], len(lengths) - 1))] += 1
                longest = max(longest, lane_rolls[lane])
                if games <= 0:
                    playing ^= 1 << np.int64(lane)
                games -= 1
            laps += 1
            store(winners, 0, winner)
            store(lane_rolls, 0, where(new, 0, load(lane_rolls, 0, LANES)) + widen(rolls, np.uint32))
            starting = playing & to_bits((winner != seats) | (circle == 0))
        return longest, laps - 1

    return play


# By cards, the policy of Ws that take, and knockout. Each is compiled when it is first called.
KERNELS = {
    (cards, policy, knockout): _kernel(cards, policy, knockout)
    for cards, policy in ((False, None), (False, "richest"), (False, "poorest"), (True, None))
    for knockout in (False, True)
}
