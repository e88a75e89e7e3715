"""One roll in every lane: dice that are thrown, or cards that are drawn.

Faces are numbered with the Cs first, then the Ls, Rs, Ws and dots. So a die, a pile and a roll are
each four running totals, and a face is told by comparing its number with them.
"""

import numpy as np
from numpy.typing import NDArray

from lcr.analysis.compiling.jit import inline
from lcr.analysis.compiling.vector import Vector, high_product, load, view, where
from lcr.analysis.simulate.lanes.chance import HALF, State, below, fractions
from lcr.core.rules.limits import MAX_DICE

Totals = tuple[
    Vector, Vector, Vector, Vector
]  # Cs; with Ls; with Rs; with Ws, or with a pile's dots


@inline
def throw(
    state: State, dice: Vector, die: Totals, sides: NDArray[np.uint16], leftover: int, one: Vector
) -> tuple[Totals, State]:
    """Throw up to three of each lane's `dice`: they are the first digits of one fraction.

    `sides` is the digits' base for each even lane, then 256 times that for each odd one. It comes
    from memory, because LLVM widens a multiplier that it can lift out of the loop.
    """
    base = sides[0]
    even, state = fractions(state, base * base * base, leftover)
    odd, state = fractions(state, base * base * base, leftover)
    zero = dice ^ dice
    roll = zero, zero, zero, zero
    for thrown in range(MAX_DICE):
        low = high_product(even, load(sides, 0, HALF))
        high = high_product(odd, load(sides, HALF, HALF)) & 0xFF00
        face = view(low | high, np.uint8)
        roll = _with(roll, face, die, dice > thrown, one)
        even, odd = even * base, odd * base
    return roll, state


@inline
def draw(
    state: State, cards: Vector, deck: Totals, pile: Totals, one: Vector
) -> tuple[Totals, Totals, State]:
    """Draw up to three of each lane's `cards`. Returns the hand, and the pile that is left."""
    zero = cards ^ cards
    hand = zero, zero, zero, zero
    for drawn in range(MAX_DICE):
        # The hand is taken from the pile only at the end. If it empties the pile, the discards
        # come next, and they are the whole deck less the hand.
        pile = either((cards > drawn) & (pile[3] == drawn), deck, pile)
        left = _less(pile, hand)
        sizes = view(pile[3] - drawn, np.uint16)
        even, state = below(state, sizes & 0xFF)
        odd, state = below(state, sizes >> 8)
        hand = _with(hand, view(even | odd << 8, np.uint8), left, cards > drawn, one)
    return (hand[0], hand[1], hand[2], hand[2]), _less(pile, hand), state


@inline
def either(mask: Vector, yes: Totals, no: Totals) -> Totals:
    return (
        where(mask, yes[0], no[0]),
        where(mask, yes[1], no[1]),
        where(mask, yes[2], no[2]),
        where(mask, yes[3], no[3]),
    )


@inline
def _with(roll: Totals, face: Vector, of: Totals, wanted: Vector, one: Vector) -> Totals:
    """The roll with one more face, in the lanes that want it."""
    return (
        where(wanted & (face < of[0]), roll[0] + one, roll[0]),
        where(wanted & (face < of[1]), roll[1] + one, roll[1]),
        where(wanted & (face < of[2]), roll[2] + one, roll[2]),
        where(wanted & (face < of[3]), roll[3] + one, roll[3]),
    )


@inline
def _less(a: Totals, b: Totals) -> Totals:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]
