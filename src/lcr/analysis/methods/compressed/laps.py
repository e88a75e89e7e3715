"""Play every game at once, on a tensor train that holds the chance of each layout of chips.

There is one core a seat, and a last one that can tally the rolls, as if each sent it a chip. This
restates `core.rules.move.resolve` for `understood.COMPRESSED`; tests hold it to the plain chain.

Each turn has four steps:

1. Roll: an operator on the roller and both neighbours carries the 0 to 3 chips sent each way.
2. Collect: the layouts that end the game form a train of bond 2, which is counted and subtracted.
3. Trim: stacks so tall that they have next to no chance are dropped.
4. Compress: each bond is brought back down. The norm, from `_weight`, decides the accuracy.
"""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from lcr.analysis.methods.arrays import Floats
from lcr.analysis.methods.compressed import tensor_train as trains
from lcr.analysis.methods.compressed.tensor_train import Train
from lcr.analysis.question import Progress, Question
from lcr.core.rules.limits import MAX_DICE
from lcr.core.rules.outcomes import outcomes
from lcr.core.rules.ruleset import Rules

SURVIVAL = 0.7  # see `_weight`
RAREST = 1e-7  # no count is weighted as rarer than this


class Outcome(NamedTuple):
    win: Floats  # nobody's chance is last
    mean_rolls: float
    lengths: Floats  # the chance of each number of rolls, if they were tallied
    lost: float  # the chance that was cut from a tall stack or left unfinished


class _Roll(NamedTuple):
    dice: int
    given: int  # the chips that leave the roller
    gains: tuple[int, ...]  # for each core


def play_out(
    question: Question, bond: int, cutoff: float, progress: Progress, tally: bool = False
) -> Outcome:
    """Take turn after turn, remove the games that end, and compress the rest to this bond."""
    rules, seats, roller = question.rules, question.seats, question.position.turn or 0
    train = trains.certain([*question.position.chips, 0])
    win, lengths = np.zeros(seats + 1), np.zeros(1)
    rolls, lost, norm, done = 1.0, 0.0, 1.0, 0.0
    while norm > 10 * cutoff:
        before, train = train, _take_turn(train, rules.faces, roller, tally)

        ended, counter = _ended(rules, roller, before[:-1], train[:-1]), train[-1][..., 0]
        win[:seats] += [games[1:].sum(axis=0) @ counter.sum(axis=1) for games in ended]
        if rules.ending != "boxed":
            emptied = ended[roller][0] @ counter.sum(axis=1)
            win[roller if rules.ending == "last-chip" else seats] += emptied
        lengths = np.pad(lengths, (0, max(counter.shape[1] - len(lengths), 0)))
        lengths[: counter.shape[1]] += np.concatenate(ended).sum(axis=0) @ counter
        train = [*trains.without(train[:-1], ended), train[-1]]

        roller, shares = (roller + 1) % seats, trains.marginals(train)
        rolls += shares[roller][1:].sum()
        chips = sum(float(share @ np.arange(len(share))) for share in shares[:seats])
        # The cube root spreads the work evenly: the early turns are dear, the late ones many.
        progress(done := max(done, 1 - (abs(chips) / question.in_circle) ** (1 / 3)))

        for i, share in enumerate(shares):  # stacks too tall to matter lose their top chips
            size = 1 + max(np.flatnonzero(np.abs(share) > cutoff / 10), default=0)
            lost += np.abs(share[size:]).sum()
            train[i], shares[i] = np.add.reduceat(train[i], np.arange(size), axis=1), share[:size]
        train, norm = trains.compress(train, [_weight(share) for share in shares], bond, cutoff)

    win, lengths = np.maximum(win, 0), np.maximum(lengths, 0)  # compressing can leave a 0 below 0
    total = win.sum()
    return Outcome(win / total, float(rolls / total), lengths / total, float(lost + norm))


def _take_turn(train: Train, die: str, roller: int, tally: bool) -> Train:
    """Each bond gains a wire, which tells the cores beyond it what the roll sent them."""
    turn = die, len(train) - 1, roller, tally
    rolls, wires, after = _rolls(*turn), _wires(*turn), []
    for i, core in enumerate(train):
        rows, columns = wires[i], wires[i + 1]
        if i != roller and not any(rows + columns):
            after.append(core)
            continue
        held = np.arange(core.shape[1])
        size = len(held) + max(roll.gains[i] for roll in rolls)
        operator = np.zeros((max(rows) + 1, size, len(held), max(columns) + 1))
        if i == roller:
            holding = [held[np.minimum(held, MAX_DICE) == dice] for dice in range(MAX_DICE + 1)]
            for (roll, chance), row, column in zip(rolls.items(), rows, columns, strict=True):
                able = holding[roll.dice]
                operator[row, able - roll.given, able, column] += chance
        else:
            gains = (roll.gains[i] for roll in rolls)
            for row, gain, column in set(zip(rows, gains, columns, strict=True)):
                operator[row, held + gain, held, column] = 1
        after.append(trains.act(operator, core))
    return after


@lru_cache(maxsize=64)
def _rolls(die: str, seats: int, roller: int, tally: bool) -> dict[_Roll, float]:
    """The chance of each roll, given its number of dice. No dice is a skipped turn."""
    chances: dict[_Roll, float] = defaultdict(float)
    for dice in range(MAX_DICE + 1):
        for faces, weight in outcomes(die.replace("W", "."), dice):
            gains = [0] * seats + [1 if tally and dice else 0]
            gains[(roller + 1) % seats] += faces.count("L")
            gains[(roller - 1) % seats] += faces.count("R")
            chances[_Roll(dice, dice - faces.count("."), tuple(gains))] += weight / len(die) ** dice
    return chances


@lru_cache(maxsize=64)
def _wires(die: str, seats: int, roller: int, tally: bool) -> list[list[int]]:
    """At each bond, the wire that each roll takes: one for all that send the same across it."""
    rolls, wires = _rolls(die, seats, roller, tally), []
    for bond in range(seats + 2):
        sent = [roll.gains[:bond] if bond <= roller else roll.gains[bond:] for roll in rolls]
        wires.append(list(map(sorted(set(sent)).index, sent)))
    return wires


def _ended(rules: Rules, roller: int, before: Train, after: Train) -> list[Floats]:
    """The games that this turn ends, by sole holder and stack. The empty circle is the roller's."""
    alone = trains.singles(after)
    ended = [np.zeros_like(games) for games in alone]
    ended[roller][0] = alone[roller][0]
    if rules.ending == "boxed":
        for seat, games in enumerate(alone):
            ended[seat][1:] = games[1:]
    elif rules.ending == "final-roll":
        was_alone = trains.singles(before)[roller][1:]
        dice = np.minimum(np.arange(1, len(was_alone) + 1), MAX_DICE)
        all_dots = float(rules.chance(".") + rules.chance("W")) ** dice[:, None]
        # The tally's wire for "rolled" sorts last.
        ended[roller][1:, -was_alone.shape[1] :] = was_alone * all_dots
    return ended


def _weight(share: Floats) -> Floats:
    """How much an error at each of one core's counts matters, given the chance of each.

    Most chips reach the pot before the end, which blurs fine detail. So a count is judged by what
    is left if each chip survives with chance `SURVIVAL`, and what is rare then counts for more.
    The scale makes an error's norm a bound on the total chance that it adds or removes.
    """
    thinning = _thinning(len(share))
    usual = np.sqrt(thinning @ (np.abs(share) / (np.abs(share).sum() or 1) + RAREST))
    weight: Floats = thinning / np.sqrt(usual / usual.sum())[:, None]
    return weight


@lru_cache(maxsize=32)
def _thinning(size: int) -> Floats:
    """[k, n] is the chance that k of n chips survive."""
    thinning = np.eye(size)
    for n in range(1, size):
        thinning[: n + 1, n] = np.convolve(thinning[:n, n - 1], [1 - SURVIVAL, SURVIVAL])
    return thinning
