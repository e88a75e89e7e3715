"""Seeded random questions, small enough for the plain chain to judge."""

import random
from itertools import zip_longest
from math import sqrt

import numpy as np
import pytest

from lcr.analysis.question import ask
from lcr.core.errors import LCRError
from tests.random_rules import random_rules

MAX_CHIPS = {2: 12, 3: 10, 4: 7, 5: 5, 6: 4, 7: 4, 8: 3, 9: 3}


def has_wilds(rules):
    return "W" in rules.faces


def random_question(seed, understood=None, *, wilds=False, min_seats=2, such_that=bool):
    """Under any rules with dice, or only those in `understood`. With `wilds`, the die has a W."""

    def fits(rules):
        known = understood is None or rules in understood
        return known and not rules.deck and (has_wilds(rules) or not wilds) and such_that(rules)

    draw = random.Random(seed)
    while True:
        rules = random_rules(draw, fits)
        seats = draw.randint(min_seats, 6 if has_wilds(rules) else 9)
        owners = draw.choices(range(seats), k=MAX_CHIPS[seats] - draw.randint(0, 1))
        try:
            question = ask(
                position=[owners.count(seat) for seat in range(seats)],
                turn=draw.randint(1, seats),
                pot=draw.randint(0, 2),
                rules=rules,
            )
        except LCRError:
            continue
        if question.position.turn is not None:
            return question


def assert_same(odds, truth):
    """Two exact answers."""
    for chance, true in zip((*odds.win, odds.nobody), (*truth.win, truth.nobody), strict=True):
        assert abs(chance - true) <= odds.error + truth.error < 1e-10
    for chance, true in zip_longest(odds.lengths, truth.lengths, fillvalue=0):
        assert chance == pytest.approx(true, abs=1e-10)
    assert odds.mean_rolls == pytest.approx(truth.mean_rolls, abs=1e-10, rel=1e-11)
    assert (odds.median_rolls, odds.p95_rolls) == (truth.median_rolls, truth.p95_rolls)


def assert_agrees(counts, truth):
    """Counts of simulated games against exact odds, at 4.5 deviations since so many are checked."""
    games = counts.games
    for wins, chance in zip(counts.wins, (*truth.win, truth.nobody), strict=True):
        assert abs(wins - games * chance) <= 4.5 * sqrt(games * chance * abs(1 - chance)) + 1e-3
    mean = counts.lengths @ np.arange(len(counts.lengths)) / games
    assert abs(mean - truth.mean_rolls) <= 4.5 * truth.sd_rolls / sqrt(games) + 1e-9
    both = min(len(counts.lengths), len(truth.lengths))
    gap = np.cumsum(counts.lengths[:both] / games - truth.lengths[:both])
    assert abs(gap).max() < 2.4 / sqrt(games)  # Kolmogorov's test, at the same strictness
