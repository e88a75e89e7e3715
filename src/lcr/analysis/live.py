"""Odds for a game in play, cheap enough to show after every roll."""

from math import ceil

from numpy.random import SeedSequence

from lcr.analysis import lockstep, scalar
from lcr.analysis.odds import finished
from lcr.analysis.question import Question
from lcr.analysis.result import Z95, Odds, margin
from lcr.analysis.simulator import games_within, simulate
from lcr.core.rules import MAX_PLAYERS, Rules
from lcr.core.turn import Position

ERROR = 0.0048  # the aim, with a little in hand to stay within half a point
GLANCE_SECONDS = 0.012
MOST_SECONDS = 0.08


def live_odds(rules: Rules, position: Position) -> Odds:
    """The same answer every time, from bounded work for one thread, without the GIL.

    A glance is often enough. If not, it shows how many games the likeliest seat needs.
    """
    question = Question(rules, position)
    if position.turn is None:
        return finished(question)
    games = games_within(question, GLANCE_SECONDS)
    odds = simulate(question, games, seed=0)
    if odds.error <= ERROR:
        return odds
    likeliest = max(*odds.win, odds.nobody)
    share = min(likeliest + margin(likeliest, games), 0.5)
    needed = ceil(share * (1 - share) * (Z95 / ERROR) ** 2)
    return simulate(question, min(needed, games_within(question, MOST_SECONDS)), seed=0)


def warm_up(rules: Rules) -> None:
    """Load or compile what `live_odds` needs for these rules, so that its first call is quick."""
    simulate(Question(rules, Position((1, 1, 1))), games=1, seed=0)
    if rules.chips * MAX_PLAYERS > lockstep.MOST_CHIPS:  # a full table takes the other kernel
        scalar.play(Question(rules, Position((1, 1, 1))), 1, SeedSequence(0))
