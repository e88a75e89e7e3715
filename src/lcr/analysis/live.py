"""Odds for a game in play, cheap enough to show after every roll."""

from time import perf_counter

from lcr.analysis.odds import finished
from lcr.analysis.precision import joint_margin
from lcr.analysis.question import Question
from lcr.analysis.result import Odds
from lcr.analysis.simulate.simulator import games_within, odds_from, play_chunk
from lcr.core.rules.move import Position
from lcr.core.rules.ruleset import Rules

ERROR = 0.005
SEED = 0
STEP_SECONDS = 0.004
MIN_WORK, MAX_WORK = 12_000_000, 85_000_000  # about nanoseconds; see `Counts.work`


def live_odds(rules: Rules, position: Position) -> Odds:
    """The same answer every time, from bounded work on the calling thread.

    Rules that only the plain simulator takes hold the GIL, and get a wider interval.
    """
    question = Question(rules, position)
    if position.turn is None:
        return finished(question)
    games, began = games_within(question, STEP_SECONDS), perf_counter()
    counts, number = play_chunk(question, games, SEED, 0), 1
    while counts.work < MAX_WORK:
        error = joint_margin((counts.wins / counts.games).tolist(), counts.games)
        if error <= ERROR and counts.work >= MIN_WORK:
            break
        counts, number = counts + play_chunk(question, games, SEED, number), number + 1
    return odds_from(question, counts, SEED, perf_counter() - began)
