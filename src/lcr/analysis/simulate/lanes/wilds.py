"""Ws that take a chip, from a seat that differs by lane.

No lane can look up a row of its own. So one pass round the table finds how many chips the two
victims hold, and a second takes from the first seat that holds so many.
"""

from lcr.analysis.compiling.jit import inline
from lcr.analysis.compiling.vector import Vector, larger, load, smaller, store, where
from lcr.analysis.simulate.lanes.chance import LANES
from lcr.analysis.simulate.lanes.table import Bytes, left_of

NOBODY = 255  # what a W seeks when it has no chip to take, so no seat may hold as many

Pair = tuple[Vector, Vector]


@inline
def take(
    table: Bytes, roller: int, neighbours: Pair, wilds: Vector, poorest: bool, one: Vector
) -> tuple[Pair, Vector]:
    """Play up to two Ws in each lane. Returns the neighbours' chips, and how many were taken.

    The left and right `neighbours` are not read from the table, or written to it: the next roll
    waits for them, and a trip through memory is slow.
    """
    left, right = neighbours
    far_seats, zero = len(table) // LANES - 3, wilds ^ wilds
    top, row = (zero, zero), left_of(table, roller)
    for _ in range(far_seats):
        row = left_of(table, row)
        top = _top_two(top, _rank(load(table, row, LANES), poorest))
    best, second = _top_two(_top_two(top, _rank(right, poorest)), _rank(left, poorest))
    second = larger(second, best + one if poorest else best - one)  # the first victim again

    once = (wilds > 0) & (best > 0)
    twice = once & (wilds > 1) & (second > 0)
    sought = (
        where(once, _rank(best, poorest), zero + NOBODY),
        where(twice, _rank(second, poorest), zero + NOBODY),
    )
    left, sought = _take_from(left, sought, one)
    row = left_of(table, roller)
    for _ in range(far_seats):
        row = left_of(table, row)
        held, sought = _take_from(load(table, row, LANES), sought, one)
        store(table, row, held)
    right, _ = _take_from(right, sought, one)
    taken = where(once, one, zero)
    return (left, right), where(twice, taken + one, taken)


@inline
def _rank(chips: Vector, poorest: bool) -> Vector:
    """Highest for the policy's victim, and 0 for an empty seat. It also turns a rank into chips."""
    return (chips ^ chips) - chips if poorest else chips


@inline
def _top_two(top: Pair, rank: Vector) -> Pair:
    best, second = top
    return larger(best, rank), larger(second, smaller(best, rank))


@inline
def _take_from(held: Vector, sought: Pair, one: Vector) -> tuple[Vector, Pair]:
    """Each W in turn takes a chip where this seat holds what it seeks, and then seeks no more."""
    first = held == sought[0]
    held = where(first, held - one, held)
    second = held == sought[1]
    held = where(second, held - one, held)
    return held, (where(first, NOBODY, sought[0]), where(second, NOBODY, sought[1]))
