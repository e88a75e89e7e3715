"""The plain chain: every position, listed with the core's own transition.

It is slow and plainly right, takes any rules played with dice, and judges the fast methods.
"""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from time import perf_counter
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from lcr.analysis import understood
from lcr.analysis.exact.details import details_of
from lcr.analysis.question import Progress, Question
from lcr.analysis.result import Odds, length_of
from lcr.analysis.wild.strategies import Strategies, Strategy, picks
from lcr.core.rules.move import Position, resolve
from lcr.core.rules.outcomes import outcomes
from lcr.core.rules.policy import follow_policy
from lcr.core.rules.ruleset import Rules
from lcr.core.wording.english import count

UNFINISHED = 1e-13  # stop once this little of the probability is still in play
ROUNDING = 1e-15  # allowed for each roll

Successors = Callable[[Position], Iterable[tuple[Position, float]]]


class Chain(NamedTuple):
    """`step[i, j]` is the chance that one roll leads from `positions[i]` to `positions[j]`.

    The first position is the one asked about. A finished position has an empty row.
    """

    positions: list[Position]
    step: csr_array

    def __repr__(self) -> str:
        """A notebook would otherwise print every position."""
        return f"<Chain of {count(len(self.positions), 'position')}, from {self.positions[0]}>"


def rolls(rules: Rules, position: Position) -> Iterator[tuple[str, float]]:
    """Each roll that can come next, with its chance."""
    for faces, weight in outcomes(rules.faces, position.dice):
        yield faces, weight / len(rules.faces) ** position.dice


def by_policy(rules: Rules) -> Successors:
    """Where one roll leads when the policy makes every choice."""

    def played(position: Position) -> list[tuple[Position, float]]:
        chances: dict[Position, float] = defaultdict(float)
        for faces, chance in rolls(rules, position):
            chances[follow_policy(rules, position, faces).after] += chance
        return list(chances.items())

    return _for_any_seat(rules, played)


def by_strategies(rules: Rules, strategies: Strategies) -> Successors:
    """Where one roll leads when each seat makes its own choices, if they have strategies."""
    if not strategies:
        return by_policy(rules)

    def played(strategy: Strategy, position: Position) -> list[tuple[Position, float]]:
        chances: dict[Position, float] = defaultdict(float)
        moves = [(resolve(rules, position, faces), p) for faces, p in rolls(rules, position)]
        for move, chance in moves:  # the list grows as it is read
            if not move.options:
                chances[move.after] += chance
                continue
            for choice in (choices := picks(rules, strategy, move, steady=True)):
                chosen = resolve(rules, position, move.faces, (*move.choices, choice))
                moves.append((chosen, chance / len(choices)))
        return list(chances.items())

    # A function is told its seat, so it may treat each differently.
    named = cache(lambda name: _for_any_seat(rules, partial(played, name)))
    seats = [named(s) if isinstance(s, str) else partial(played, s) for s in strategies]
    return lambda position: seats[position.turn or 0](position)


def _for_any_seat(rules: Rules, played: Successors) -> Successors:
    """Where no seat is special, one seat's rolls serve for all."""
    from_first_seat = cache(played)

    def copied(position: Position) -> list[tuple[Position, float]]:
        seat = position.turn or 0
        return [(rotated(after, seat), p) for after, p in from_first_seat(rotated(position, -seat))]

    return copied if rules in understood.SHORTCUTS else played


def rotated(position: Position, places: int) -> Position:
    """The same position with everyone moved this many seats to the left."""
    chips, pot, turn, winner, pile = position
    seats = len(chips)
    return Position(
        chips[-places:] + chips[:-places],
        pot,
        None if turn is None else (turn + places) % seats,
        None if winner is None else (winner + places) % seats,
        pile,
    )


def explore(
    first: Position, successors: Successors, visited: Callable[[int], None] | None = None
) -> Chain:
    """Every position that can follow `first`. `visited` is told the count now and then."""
    positions, numbers = [first], {first: 0}
    starts, targets, chances = array("i", [0]), array("i"), array("d")
    for number, position in enumerate(positions):  # the list grows as it is read
        if position.turn is not None:
            for after, chance in successors(position):
                target = numbers.setdefault(after, len(positions))
                if target == len(positions):
                    positions.append(after)
                targets.append(target)
                chances.append(chance)
        starts.append(len(targets))
        if visited and number % 1000 == 0:
            visited(number)
    rows = np.asarray(chances), np.asarray(targets), np.asarray(starts)
    return Chain(positions, csr_array(rows, shape=(len(positions), len(positions))))


def solve(
    question: Question,
    progress: Progress | None = None,
    *,
    strategies: Strategies = (),
    details: bool = False,
) -> Odds:
    """Push the probability through the chain, one roll at a time."""
    began, most = perf_counter(), question.most_positions
    report = progress or (lambda _: None)
    successors = by_strategies(question.rules, strategies)
    positions, step = explore(
        question.position, successors, lambda n: report(min(n / most, 1) * 0.9)
    )
    over = np.flatnonzero([position.turn is None for position in positions])
    forward = step.T.tocsr()
    mass, ended, lengths = np.zeros(len(positions)), np.zeros(len(over)), []
    mass[0] = 1
    while (unfinished := float(mass.sum())) > UNFINISHED:
        ended += mass[over]
        lengths.append(float(mass[over].sum()))
        mass = forward @ mass
        report(0.9 + 0.1 * max(np.log(unfinished) / np.log(UNFINISHED), 0))

    wins: dict[int | None, float] = defaultdict(float)
    for number, chance in zip(over.tolist(), ended.tolist(), strict=True):
        wins[positions[number].winner] += chance
    odds = Odds(
        method="exact",
        win=tuple(wins[seat] for seat in range(question.seats)),
        nobody=wins[None],
        error=unfinished + ROUNDING * len(lengths),
        **length_of(lengths),
        seconds=perf_counter() - began,
        policy=question.policy,
    )
    if not details:
        return odds
    return replace(
        odds, **details_of(positions, step, len(lengths)), seconds=perf_counter() - began
    )
