"""Where each roll leads from each layout, and the kernels that work back along those moves.

A layout is read from the roller, who is seat 0, and has the place that `layouts.place` gives it.
Its *prospects* are a row of chances, one for each seat and then a few that belong to none.
"""

import numpy as np
from numpy.typing import NDArray

from lcr.analysis.compiling.jit import inline, kernel
from lcr.analysis.compiling.vector import Vector, from_bits, full, load, store, where
from lcr.analysis.transition import Ints, PackedRules, resolve, to_the_left

Floats = NDArray[np.float64]
Bytes = NDArray[np.uint8]
Places = NDArray[np.uint32]
# By layout: the roller's dice, and where its rolls start in the third array. That has the layout
# after each roll, before the dice pass; or, past the last layout, the winner.
Rolls = tuple[Bytes, Places, Places]
# By layout after a roll: the seat that rolls next, and the same layout as that seat reads it.
Passes = tuple[Bytes, Places]

WIDTH = 8  # chances in a vector; a row of prospects is a whole number of vectors


@kernel
def list_moves(
    rules: PackedRules,
    in_play: int,
    codes: Ints,
    fewer: Ints,
    rolls: Rolls,
    passes: Passes,
    scratch: Ints,
    first: int,
    end: int,
) -> None:
    """Fill in `rolls` and `passes` for these places. `codes[dice]` lists the rolls."""
    dice, starts, targets = rolls
    next_seats, turned = passes
    before, after = scratch[0], scratch[1]
    for place in range(max(first, 1), end):  # place 0 is the empty circle
        _layout_at(fewer, place, before)
        holders, pot = 0, in_play
        for seat in range(len(before)):
            holders |= (before[seat] > 0) << seat
            pot -= before[seat]
        next_seats[place] = to_the_left(holders, 0)
        turned[place] = _place(fewer, before, to_the_left(holders, 0))

        start = np.int64(starts[place])
        for roll in range(np.int64(starts[place + 1]) - start):
            for seat in range(len(before)):
                after[seat] = before[seat]
            code = codes[dice[place], roll]
            _, _, over, winner = resolve(rules, after, holders, pot, 0, code, None, None)
            targets[start + roll] = len(dice) + winner if over else _place(fewer, after, 0)


@inline
def _place(fewer: Ints, chips: Ints, roller: int) -> int:
    """As `layouts.place`, for the layout that is read from this seat."""
    place, total, seat = 0, 0, roller
    for seats in range(1, len(chips) + 1):
        seat = (seat if seat else len(chips)) - 1
        total += chips[np.uint64(seat)]
        place += fewer[np.uint64(seats), np.uint64(total)]
    return place


@inline
def _layout_at(fewer: Ints, place: int, chips: Ints) -> None:
    """The reverse of `_place`."""
    total = fewer.shape[1] - 2
    for seat in range(len(chips)):
        while fewer[len(chips) - seat, total] > place:
            total -= 1
        place -= fewer[len(chips) - seat, total]
        chips[seat] = total  # so far, with the seats that follow
        if seat:
            chips[seat - 1] -= total


@kernel
def pass_back(
    passes: Passes, seats: int, ahead: Floats, after: Floats, first: int, end: int
) -> None:
    """Turn the next roller's prospects, `ahead`, into those of whoever has just rolled."""
    next_seats, turned = passes
    width = ahead.shape[1]
    for lane in range(0, width, WIDTH):
        no_seat = _from_lane(seats - lane)
        for place in range(max(first, 1), end):
            shift = np.int64(next_seats[np.uint64(place)])
            row = np.int64(turned[np.uint64(place)]) * width + lane
            later, earlier = (
                load(ahead, row - shift, WIDTH),
                load(ahead, row - shift + seats, WIDTH),
            )
            rotated = where(_from_lane(shift - lane), later, earlier)
            store(after, place * width + lane, where(no_seat, load(ahead, row, WIDTH), rotated))


@inline
def _from_lane(lane: int) -> Vector:
    return from_bits(-1 << min(max(lane, 0), WIDTH), WIDTH)


@kernel
def roll_back(
    rolls: Rolls, chances: Floats, after: Floats, before: Floats, first: int, end: int
) -> None:
    """Each layout's prospects before a roll, from those after it. `chances` is like `codes`."""
    dice, starts, targets = rolls
    width = after.shape[1]
    for lane in range(0, width, WIDTH):
        for place in range(np.uint64(first), np.uint64(end)):
            start, its_chances = np.int64(starts[place]), chances[dice[place]]
            its_targets = targets[start : starts[place + np.uint64(1)]]
            # Two sums, as each has to wait for its last term.
            total = other = full(WIDTH, 0.0)
            for roll in range(len(its_targets)):
                row = np.int64(its_targets[roll]) * width + lane
                total, other = other, total + load(after, row, WIDTH) * its_chances[roll]
            store(before, np.int64(place) * width + lane, total + other)
