"""The simulator's general kernel: one game at a time, by any rules.

It restates `core.turn.resolve` and `core.policy.pick` for speed, and tests hold it to them.
"""

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import NDArray

from lcr.analysis.counts import Counts, Ints
from lcr.analysis.jit import inline, kernel
from lcr.analysis.question import Question
from lcr.core.outcomes import outcomes
from lcr.core.rules import MAX_DICE

Words = NDArray[np.uint64]

# A roll is one integer, with four bits for the count of each face but the dot.
CODES = {".": 0, "L": 1, "R": 1 << 4, "C": 1 << 8, "W": 1 << 12}
BOXED, LAST_CHIP, FINAL_ROLL = range(3)
NAMED, RICHEST, POOREST = range(3)


def play(
    question: Question, games: int, seed: np.random.SeedSequence, most_work: int = 2**62
) -> Counts:
    """Play `games` games, or fewer: none starts once `most_work` is done."""
    rules, position = question.rules, question.position
    table = np.zeros((MAX_DICE + 1, len(rules.faces) ** MAX_DICE), np.uint16)
    for dice in range(1, MAX_DICE + 1):
        rolls, weights = zip(*outcomes(rules.faces, dice), strict=True)
        row = np.repeat([sum(map(CODES.__getitem__, roll)) for roll in rolls], weights)
        table[dice] = np.resize(row, table.shape[1])
    deck = rules.cards(question.seats)
    pile = position.pile or deck
    discards = "".join(face * (deck.count(face) - pile.count(face)) for face in CODES)

    wins, lengths = np.zeros(question.seats + 1, np.int64), np.empty(games, np.int64)
    chips = np.array(position.chips, np.int64)
    cards = np.array([CODES[card] for card in pile + discards], np.int64)
    roll_work = _roll_work(question)
    played = _play(
        chips,
        position.pot,
        position.turn or 0,
        table,
        cards,
        len(pile),
        ("boxed", "last-chip", "final-roll").index(rules.ending),
        ("richest", "poorest").index(rules.policy) + RICHEST if rules.takes else NAMED,
        rules.three_wilds == "win",
        np.random.SFC64(seed).state["state"]["state"],
        most_work // roll_work,
        chips.copy(),
        cards.copy(),
        wins,
        lengths,
    )
    return Counts(wins, np.bincount(lengths[:played]), int(lengths[:played].sum()) * roll_work)


def _roll_work(question: Question) -> int:
    rules = question.rules
    if rules.deck:
        return 45
    return 20 + (round(rules.chance("W") * (60 + 4 * question.seats)) if rules.takes else 0)


@inline
def below(state: Words, bound: int) -> int:
    """A fair draw below `bound`: SFC64, then Lemire's multiply with its redraw."""
    limit, half = np.uint64(bound), np.uint64(32)
    while True:
        a, b, c, counter = state[0], state[1], state[2], state[3]
        word = a + b + counter
        state[0] = b ^ (b >> np.uint64(11))
        state[1] = c + (c << np.uint64(3))
        state[2] = ((c << np.uint64(24)) | (c >> np.uint64(40))) + word
        state[3] = counter + np.uint64(1)
        product = (word >> half) * limit
        low = product & np.uint64(0xFFFFFFFF)
        if low >= limit or low >= (np.uint64(1) << half) % limit:
            return np.int64(product >> half)  # type: ignore[return-value]


@inline
def _draw(state: Words, cards: Ints, pile: int, dice: int) -> tuple[int, int]:
    """A hand, and the pile's new size. The pile is the front of `cards`; discards follow it."""
    hand = 0
    for drawn in range(dice):
        if pile == 0:  # this turn's cards are now at the front, and stay out of the new pile
            pile = len(cards) - drawn
            for i in range(drawn - 1, -1, -1):
                cards[i], cards[pile + i] = cards[pile + i], cards[i]
        i = below(state, pile)
        pile -= 1
        hand += cards[i]
        cards[i], cards[pile] = cards[pile], cards[i]
    return hand, pile


@inline
def _victim(chips: Ints, roller: int, policy: int) -> int:
    """Whom a W takes from, or -1. Ties go to the first on the roller's left."""
    seats, best = len(chips), 0
    for step in range(1, seats):
        seat = roller + step - (seats if roller + step >= seats else 0)
        held = chips[np.uint64(seat)]
        appeal = held if policy == RICHEST else -held & 0xFFFF
        best = max(best, appeal << 16 | (seats - step) << 8 | seat)
    return best & 0xFF if best >> 16 else -1


@kernel
def _play(
    first_chips: Ints,
    first_pot: int,
    first_turn: int,
    table: NDArray[np.uint16],
    first_cards: Ints,
    first_pile: int,
    ending: int,
    policy: int,
    three_wilds_win: bool,
    state: Words,
    most_rolls: int,
    chips: Ints,
    cards: Ints,
    wins: Ints,
    lengths: Ints,
) -> int:
    seats = len(first_chips)
    for game in range(len(lengths)):
        if most_rolls <= 0:
            return game
        holders = 0  # one bit a seat
        for seat in range(seats):
            chips[seat] = first_chips[seat]
            holders |= (chips[seat] > 0) << seat
        for i in range(len(cards)):
            cards[i] = first_cards[i]
        pot, seat, pile, rolls = first_pot, first_turn, first_pile, 0

        while True:
            rolls += 1
            held = chips[seat]
            dice = min(held, MAX_DICE)
            if len(cards):
                roll, pile = _draw(state, cards, pile, dice)
            else:
                roll = np.int64(table[dice, below(state, table.shape[1])])  # type: ignore[assignment]
            to_left, to_right, to_pot, wilds = roll & 15, roll >> 4 & 15, roll >> 8 & 15, roll >> 12
            left = seat + 1 if seat + 1 < seats else 0
            right = seat - 1 if seat else seats - 1
            chips[left] += to_left
            chips[right] += to_right
            holders |= (to_left > 0) << left | (to_right > 0) << right
            pot += to_pot
            moved = to_left + to_right + to_pot
            held -= moved

            if policy == NAMED:
                if ending == LAST_CHIP and held == wilds and holders == 1 << seat:
                    held = 0
            elif wilds == 3:
                if three_wilds_win:
                    break
                held, pot, moved = held + pot, 0, 1
            else:
                for _ in range(wilds):
                    victim = _victim(chips, seat, policy)
                    if victim >= 0:
                        chips[victim] -= 1
                        holders ^= (chips[victim] == 0) << victim
                        held, moved = held + 1, 1
            chips[seat] = held
            holders ^= (held == 0) << seat

            if holders & (holders - 1) == 0:
                if holders == 0:
                    seat = seat if ending == LAST_CHIP else seats
                    break
                if ending == BOXED:
                    seat = trailing_zeros(holders)
                    break
                if ending == FINAL_ROLL and not moved:
                    break
            later = holders >> left << left
            seat = trailing_zeros(later if later else holders)

        wins[seat] += 1
        lengths[game] = rolls
        most_rolls -= rolls
    return len(lengths)
