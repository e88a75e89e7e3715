"""Odds for a class at once: any question gets an answer, from a small and fixed amount of work."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from lcr.analysis.exact import plan
from lcr.analysis.odds import finished
from lcr.analysis.question import Question
from lcr.analysis.result import Odds
from lcr.analysis.seats import shipped
from lcr.analysis.simulate.simulator import games_within, simulate

# In seconds of one slow core.
EXACT_SECONDS = 0.25
SIMULATION_SECONDS = 0.08
MAX_GAMES = 30_000  # enough to see a seat's bias, and few enough to watch
_STEPS = 36


@lru_cache(maxsize=64)
def quick_odds(question: Question) -> Odds:
    if question.position.turn is None:
        return finished(question)
    if plan.cost(question).seconds <= EXACT_SECONDS:
        return plan.solve(question)
    if odds := shipped.lookup(question):
        return odds
    return simulate(question, games_within(question, SIMULATION_SECONDS), seed=0)


def running_wins(question: Question, seed: int) -> Iterator[list[int]]:
    """The wins of each seat, then of nobody, as more and more games are played."""
    # Far fewer than a simulated prediction rests on, or its own error would show in the band.
    predicted_from = quick_odds(question).games or 20 * MAX_GAMES
    most = min(games_within(question, SIMULATION_SECONDS), MAX_GAMES, -(-predicted_from // 20))
    wins, played = np.zeros(question.seats + 1, dtype=int), 0
    for step, games in enumerate(np.unique(np.geomspace(min(10, most), most, _STEPS).round())):
        more = int(games) - played
        odds = simulate(question, more, seed=seed * _STEPS + step)
        wins += np.rint(np.array([*odds.win, odds.nobody]) * more).astype(int)
        played += more
        yield wins.tolist()
