"""The simulator's fastest kernel: 64 games at once, each in one lane of a vector of bytes.

A vector holds one seat's chips in all the games, and that seat rolls in all of them together.
This restates `core.rules.move.resolve` for `understood.LOCKSTEP`; tests hold it to the plain chain.
"""

import numpy as np
from numpy.typing import NDArray

from lcr.analysis import understood
from lcr.analysis.compiling.jit import inline, kernel, trailing_zeros
from lcr.analysis.compiling.vector import (
    Vector,
    from_bits,
    full,
    high_product,
    load,
    store,
    to_bits,
    view,
    where,
)
from lcr.analysis.question import Question
from lcr.analysis.simulate.counts import Counts, Ints

Bytes = NDArray[np.uint8]

LANES = 64
HALF = LANES // 2
STREAMS = LANES // 8  # generators, each of eight bytes a step
MAX_CHIPS = 255
TURN_WORK = 30  # for one seat in all the lanes; see `Counts.work`
BOXED, LAST_CHIP, FINAL_ROLL = range(3)


def fits(question: Question) -> bool:
    """Whether it knows the rules, the chips fit a byte, and the two neighbours are two people."""
    return (
        question.rules in understood.LOCKSTEP
        and question.in_circle <= MAX_CHIPS
        and question.seats > 2
    )


def play(question: Question, games: int, seed: np.random.SeedSequence) -> Counts:
    die, first = question.rules.faces, question.position.turn or 0
    # 255 chips on the slowest die need 5,100 rolls, give or take 320, so 16 bits count them.
    wins, lengths = np.zeros(question.seats + 1, np.int64), np.zeros(1 << 16, np.int64)
    longest, laps = _play(
        np.roll(np.array(question.position.chips, np.uint8), -first),
        np.cumsum([die.count(face) for face in "CLR"]),
        np.repeat(np.array([len(die), len(die) << 8], np.uint16), HALF),
        ("boxed", "last-chip", "final-roll").index(question.rules.ending),
        np.asarray(seed.generate_state(4 * STREAMS, np.uint64), np.uint64),
        games,
        np.zeros((question.seats + 3) * LANES, np.uint8),
        wins,
        lengths,
    )
    wins[:-1] = np.roll(wins[:-1], first)
    return Counts(wins, lengths[: longest + 1].copy(), laps * (question.seats + 1) * TURN_WORK)


@inline
def sfc64(state: Vector) -> tuple[Vector, Vector]:
    """Random words and the next state, as `numpy.random.SFC64` makes them."""
    a, b, c, counter = state
    word = a + b + counter
    return word, (b ^ (b >> 11), c + (c << 3), ((c << 24) | (c >> 40)) + word, counter + 1)


@inline
def fractions(state: Vector, rolls: int, leftover: int) -> tuple[Vector, Vector]:
    """Fractions of 2¹⁶ that fall evenly on `rolls` equal parts, and the next state.

    `leftover` is 2¹⁶ mod `rolls`, and that many values are drawn again (Lemire's method).
    """
    words, state = sfc64(state)
    drawn = view(words, np.uint16)
    while to_bits(drawn * rolls < leftover):
        words, state = sfc64(state)
        drawn = where(drawn * rolls < leftover, view(words, np.uint16), drawn)
    return drawn, state


@inline
def first_digits(even: Vector, odd: Vector, bases: NDArray[np.uint16]) -> Vector:
    """One die a lane: the first digit of its fraction, in the base of the die's sides.

    The bases come from memory, because LLVM widens a multiplier that it can lift out of the loop.
    """
    low = high_product(even, load(bases, 0, HALF))
    high = high_product(odd, load(bases, HALF, HALF)) & 0xFF00
    return view(low | high, np.uint8)


@kernel
def _play(
    start: Bytes,
    limits: Ints,
    bases: NDArray[np.uint16],
    ending: int,
    seed: NDArray[np.uint64],
    games: int,
    table: Bytes,
    wins: Ints,
    lengths: Ints,
) -> tuple[int, int]:
    """Count `games` games into `wins` and `lengths`; return the longest game and the laps made.

    Seat 0 rolls first. The die's faces are numbered Cs, Ls, Rs, dots, and `limits` is where the
    first three kinds end. `table` is zeros: a row of lanes for each seat, and three for results.
    """
    seats, longest, laps = len(start), 0, 0
    results, last_row = seats * LANES, (seats - 1) * LANES
    below_c, below_l, below_r = limits[0], limits[1], limits[2]
    sides = int(bases[0])
    throws = sides * sides * sides
    leftover = (1 << 16) % throws
    state = (
        load(seed, 0, STREAMS),
        load(seed, STREAMS, STREAMS),
        load(seed, 2 * STREAMS, STREAMS),
        load(seed, 3 * STREAMS, STREAMS),
    )
    zero = full(LANES, np.uint8(0))
    one = load(table, 0, LANES) + 1  # LLVM adds a known 1 in two instructions, and this in one
    circle, winner, rolls_low, rolls_high = zero, zero, zero, zero

    # One bit a lane. A lane starts a new game at the top of a lap, and every game is finished.
    playing = starting = (1 << games) - 1 if games < LANES else -1
    games -= LANES
    while playing:
        laps += 1
        new, chips = from_bits(starting, LANES), 0
        for seat in range(seats):
            store(table, seat * LANES, where(new, start[seat], load(table, seat * LANES, LANES)))
            chips += start[seat]
        circle, winner = where(new, chips, circle), where(new, seats, winner)
        rolls_low, rolls_high = where(new, 0, rolls_low), where(new, 0, rolls_high)

        right_row, rolls = last_row, zero
        right, held = load(table, last_row, LANES), load(table, 0, LANES)
        for seat in range(seats):
            # No lane counts its holders: a lone holder is noticed when the dice reach them.
            alone, dice = held == circle, held
            if ending == BOXED:
                winner, dice = where(alone, seat, winner), where(alone, 0, held)

            even, state = fractions(state, throws, leftover)
            odd, state = fractions(state, throws, leftover)
            c, c_or_l, gone = zero, zero, zero
            for die in range(3):
                face, thrown = first_digits(even, odd, bases), dice > die
                c = where(thrown & (face < below_c), c + one, c)
                c_or_l = where(thrown & (face < below_l), c_or_l + one, c_or_l)
                gone = where(thrown & (face < below_r), gone + one, gone)
                even, odd = even * sides, odd * sides
            rolls = where(dice > 0, rolls + one, rolls)
            held, circle = held - gone, circle - c

            if ending == LAST_CHIP:
                winner = where(dice > 0, seat, winner)
            elif ending == FINAL_ROLL:
                won = alone & (dice > 0) & (gone == 0)
                winner = where(won, seat, winner)
                held, circle = where(won, 0, held), where(won, 0, circle)

            row = seat * LANES
            store(table, right_row, right + (gone - c_or_l))
            left = load(table, row + LANES if row < last_row else 0, LANES) + (c_or_l - c)
            right_row, right, held = row, held, left
        store(table, last_row, right)
        store(table, 0, held)
        rolls_low = rolls_low + rolls
        rolls_high = where(rolls_low < rolls, rolls_high + 1, rolls_high)

        store(table, results, winner)
        store(table, results + LANES, rolls_low)
        store(table, results + 2 * LANES, rolls_high)
        starting = over = playing & to_bits(winner != seats if ending == BOXED else circle == 0)
        while over:
            lane = trailing_zeros(over)
            over &= over - 1
            at = np.uint64(results + lane)
            length = table[at + np.uint64(LANES)] + 256 * table[at + np.uint64(2 * LANES)]
            wins[table[at]] += 1
            lengths[np.uint64(length)] += 1
            longest = max(longest, length)
            if games <= 0:
                playing ^= 1 << lane
            games -= 1
    return longest, laps
