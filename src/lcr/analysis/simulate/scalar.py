"""The simulator's general kernel: one game at a time, with Ws, cards and knockout too.

It restates `core.rules.move.resolve`, `core.rules.policy.pick` and the drawing of cards for
`understood.SCALAR`, and tests hold it to the plain chain.
"""

from functools import lru_cache
from itertools import accumulate, product
from typing import NamedTuple

import numpy as np
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numpy.typing import NDArray

from lcr.analysis import understood
from lcr.analysis.compiling.jit import inline, kernel
from lcr.analysis.question import Question
from lcr.analysis.simulate.counts import COLUMNS, UNLIMITED, Counts, Ints, Records
from lcr.analysis.wild.strategies import Strategies
from lcr.core.rules.limits import MAX_DICE

Words = NDArray[np.uint64]
Pile = tuple[int, int, int, int]  # running totals: L, L and R, those and C, and all its cards

# A roll is 16 bits, with four for the count of each face but the dot.
CODES = {".": 0, "L": 1, "R": 1 << 4, "C": 1 << 8, "W": 1 << 12}
BOXED, LAST_CHIP, FINAL_ROLL = range(3)
NAMED, RICHEST, POOREST, RANDOM = range(4)
TAKERS = {"richest": RICHEST, "poorest": POOREST, "random": RANDOM}
SEAT = 63  # a mask that changes no seat, but tells the compiler that an index is not negative


class Start(NamedTuple):
    """The position that every game begins from."""

    chips: Ints
    pot: int
    turn: int
    pile: Pile


class PackedRules(NamedTuple):
    """The rules, as numbers that a kernel can take."""

    deck: Pile  # with no cards, where dice are used
    throws: Ints  # see `_throws`
    ending: int
    policy: int
    three_wilds_win: bool
    knockout: bool


def fits(question: Question, strategies: Strategies = ()) -> bool:
    names = TAKERS if question.rules.takes else ("dot",)
    known = all(isinstance(strategy, str) and strategy in names for strategy in strategies)
    return known and question.rules in understood.SCALAR


def play(
    question: Question, games: int, seed: np.random.SeedSequence, max_work: int = UNLIMITED
) -> Counts:
    """Play `games` games, or fewer: none but the first starts once `max_work` is done."""
    return _run(question, games, seed, max_work, None, None)


def record(
    question: Question,
    games: int,
    seed: np.random.SeedSequence,
    max_work: int = UNLIMITED,
    strategies: Strategies = (),
) -> Records:
    """As `play`, with a row for each game."""
    names = strategies or [question.rules.policy] * question.seats
    takers = np.array([TAKERS.get(str(name), NAMED) for name in names], np.int64)
    rows = np.empty((games, len(COLUMNS)), np.int64)
    counts = _run(question, games, seed, max_work, takers, rows)
    return Records(rows[: counts.games], counts.work)


def _run(
    question: Question,
    games: int,
    seed: np.random.SeedSequence,
    max_work: int,
    takers: Ints | None,
    rows: Ints | None,
) -> Counts:
    rules, position, roll_work = question.rules, question.position, _roll_work(question)
    chips = np.array(position.chips, np.int64)
    start = Start(chips, position.pot, position.turn or 0, _pile(position.pile))
    packed = PackedRules(
        deck=_pile(rules.cards(question.seats)),
        throws=_throws(rules.faces),
        ending={"boxed": BOXED, "last-chip": LAST_CHIP, "final-roll": FINAL_ROLL}[rules.ending],
        policy=TAKERS[rules.policy] if rules.takes else NAMED,
        three_wilds_win=rules.three_wilds == "win",
        knockout=rules.knockout,
    )
    state = np.random.SFC64(seed).state["state"]["state"]
    wins, lengths = np.zeros(question.seats + 1, np.int64), np.empty(games, np.int64)
    max_rolls = max_work // roll_work
    played = _play(start, packed, state, max_rolls, chips.copy(), wins, lengths, takers, rows)
    return Counts(wins, np.bincount(lengths[:played]), int(lengths[:played].sum()) * roll_work)


def _roll_work(question: Question) -> int:
    """What one roll adds to `Counts.work`. It sizes the chunks, so a seed's result rests on it."""
    rules = question.rules
    if rules.deck:
        return 26
    return 16 + (round(rules.chance("W") * (48 + 2 * question.seats)) if rules.takes else 0)


def _pile(cards: str) -> Pile:
    left, sideways, gone = accumulate(map(cards.count, "LRC"))
    return left, sideways, gone, len(cards)


@lru_cache(maxsize=16)
def _throws(die: str) -> Ints:
    """For each way that three dice fall, the rolls of its first one, two and three dice."""
    throws = product([CODES[face] for face in die], repeat=MAX_DICE)
    return np.array([a << 16 | (a + b) << 32 | (a + b + c) << 48 for a, b, c in throws], np.int64)


@inline
def below(state: Words, bound: int) -> tuple[int, int]:
    """A fair draw below `bound`, by SFC64 and Lemire's multiply, and the fraction behind it."""
    while True:
        a, b, c, counter = state[0], state[1], state[2], state[3]
        word = a + b + counter
        state[0] = b ^ (b >> np.uint64(11))
        state[1] = c + (c << np.uint64(3))
        state[2] = ((c << np.uint64(24)) | (c >> np.uint64(40))) + word
        state[3] = counter + np.uint64(1)
        fraction = np.int64(word >> np.uint64(32))
        low = fraction * bound & 0xFFFFFFFF
        if low >= bound or low >= (1 << 32) % bound:
            return fraction * bound >> 32, fraction  # type: ignore[return-value]


@inline
def _take(pile: Pile, card: int, wanted: bool) -> Pile:
    """The pile without its card number `card`, if that is wanted, with no branch to mispredict."""
    card = card if wanted else 1 << 20
    return (
        pile[0] - (card < pile[0]),
        pile[1] - (card < pile[1]),
        pile[2] - (card < pile[2]),
        pile[3] - wanted,
    )


@inline
def _less(a: Pile, b: Pile) -> Pile:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]


@inline
def _draw(state: Words, deck: Pile, pile: Pile, cards: int) -> tuple[int, Pile]:
    """A hand as a roll, and the pile that is left."""
    before = pile
    if pile[3] < cards:  # the pile goes into the hand, and the discards are the new pile
        cards, before, pile = cards - pile[3], deck, _less(deck, pile)
    # One draw picks all three cards: they are its digits in the bases size, size - 1 and size - 2.
    size = pile[3]
    _, fraction = below(state, size * max(size - 1, 1) * max(size - 2, 1))
    for drawn in range(MAX_DICE):
        fraction *= max(size - drawn, 1)
        pile = _take(pile, fraction >> 32, drawn < cards)
        fraction &= 0xFFFFFFFF
    left, sideways, gone, _ = _less(before, pile)
    return left | (sideways - left) << 4 | (gone - sideways) << 8, pile


@inline
def _victim(chips: Ints, others: int, roller: int, policy: int) -> int:
    """Whom a W takes from, among the seats in `others`. Ties go to the first on the left.

    Each seat scores its chips, above six bits that are larger the sooner it follows the roller.
    """
    best, sign = 0, 1 if policy == RICHEST else -1
    while others:
        seat = trailing_zeros(others) & SEAT
        others &= others - 1
        best = max(best, (sign * chips[seat] & 0xFFFF) << 6 | (roller - seat) & SEAT)
    return (roller - best) & SEAT


@inline
def _any_victim(state: Words, others: int) -> int:
    """One of the seats in `others`, each as likely as the next."""
    seats, rest = 0, others
    while rest:
        seats, rest = seats + 1, rest & rest - 1
    for _ in range(below(state, seats)[0]):
        others &= others - 1
    return trailing_zeros(others) & SEAT  # type: ignore[no-any-return]


@inline
def _to_the_left(holders: int, seat: int) -> int:
    """The nearest seat on this one's left that has chips."""
    later = holders & -2 << seat
    return trailing_zeros(later if later else holders) & SEAT  # type: ignore[no-any-return]


@inline
def _to_the_right(holders: int, seat: int) -> int:
    earlier = holders & (1 << seat) - 1
    return (63 - leading_zeros(earlier if earlier else holders)) & SEAT  # type: ignore[no-any-return]


@kernel
def _play(
    start: Start,
    rules: PackedRules,
    state: Words,
    max_rolls: int,
    chips: Ints,
    wins: Ints,
    lengths: Ints,
    takers: Ints | None,
    rows: Ints | None,
) -> int:
    """Count each game into `wins`, note its rolls in `lengths`, and return how many were played.

    `takers` has each seat's own policy, and `rows` takes a record of each game. Where they are
    None, numba compiles a kernel without them, so they cost nothing.
    """
    first_chips, first_pot, first_turn, first_pile = start
    deck, throws, ending, policy, three_wilds_win, knockout = rules
    seats = len(first_chips)
    for game in range(len(lengths)):
        holders = 0  # one bit a seat
        for seat in range(seats):
            chips[seat] = first_chips[seat]
            holders |= (chips[seat] > 0) << seat
        pot, seat, pile, rolls = first_pot, first_turn & SEAT, first_pile, 0
        turns, emptied = 1, ~holders

        while True:
            rolls += 1
            held = chips[seat]
            dice = min(held, MAX_DICE)
            if deck[3]:
                roll, pile = _draw(state, deck, pile, dice)
            else:
                roll = throws[np.uint64(below(state, len(throws))[0])] >> 16 * dice
            to_left, to_right, to_pot = roll & 15, roll >> 4 & 15, roll >> 8 & 15
            wilds, moved = roll >> 12 & 15, to_left + to_right + to_pot
            if knockout:
                left, right = _to_the_left(holders, seat), _to_the_right(holders, seat)
            else:
                left = (seat + 1 if seat + 1 < seats else 0) & SEAT
                right = (seat - 1 if seat else seats - 1) & SEAT
            chips[left] += to_left
            chips[right] += to_right
            others = holders ^ 1 << seat | (to_left > 0) << left | (to_right > 0) << right
            pot, held = pot + to_pot, held - moved

            if wilds and policy == NAMED:
                if ending == LAST_CHIP and held == wilds and not others:
                    held, pot = 0, pot + held
            elif wilds == MAX_DICE:
                if three_wilds_win:
                    break
                held, pot, moved = held + pot, 0, 1
            else:
                while wilds and others:
                    if takers is None:
                        victim = _victim(chips, others, seat, policy)
                    elif takers[seat] == RANDOM:
                        victim = _any_victim(state, others)
                    else:
                        victim = _victim(chips, others, seat, takers[seat])
                    chips[victim] -= 1
                    others ^= (chips[victim] == 0) << victim
                    wilds, held, moved = wilds - 1, held + 1, 1
            chips[seat] = held
            holders = others | (held > 0) << seat

            if holders & (holders - 1) == 0:
                if holders == 0:
                    seat = seat if ending == LAST_CHIP else seats
                    break
                if ending == BOXED:
                    seat = trailing_zeros(holders)
                    break
                if ending == FINAL_ROLL and not moved:
                    break
            roller, seat = seat, _to_the_left(holders, seat)
            if rows is not None:
                turns += seat - roller + (seats if seat <= roller else 0)
                emptied |= ~holders

        if rows is not None:
            won, row = seat < seats, rows[game]
            row[0], row[1], row[2], row[3] = (seat + 1) * won, rolls, turns, pot
            row[4] = emptied >> seat & won
        wins[seat] += 1
        lengths[game] = rolls
        max_rolls -= rolls
        if max_rolls <= 0:
            return game + 1
    return len(lengths)
