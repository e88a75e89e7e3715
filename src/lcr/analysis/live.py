"""Odds for a game in play, cheap enough to show after every roll."""

from lcr.analysis.odds import finished
from lcr.analysis.question import Question
from lcr.analysis.result import Odds
from lcr.analysis.simulator import games_within, simulate
from lcr.core.rules import Rules
from lcr.core.turn import Position

SECONDS = 0.06
MOST_GAMES = 250_000  # within 0.2 points, which is finer than anyone reads during a game


def live_odds(rules: Rules, position: Position) -> Odds:
    """The same answer every time, from bounded work on the calling thread, without the GIL."""
    question = Question(rules, position)
    if position.turn is None:
        return finished(question)
    return simulate(question, min(games_within(question, SECONDS), MOST_GAMES), seed=0, workers=1)


def warm_up(rules: Rules) -> None:
    """Load or compile what `live_odds` needs for these rules, so that its first call is quick."""
    simulate(Question(rules, Position((1, 1, 1))), games=1, seed=0, workers=1)
