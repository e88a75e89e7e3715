"""The plain simulator: the core draws each roll and plays it, so it is slow and takes any rules."""

import numpy as np

from lcr.analysis.question import Question
from lcr.analysis.simulate.counts import UNLIMITED, Counts
from lcr.core.errors import LCRError
from lcr.core.fair.draws import Draws
from lcr.core.rules.limits import MAX_ROLLS
from lcr.core.rules.policy import follow_policy
from lcr.core.wording.message import say

ROLL_WORK = 20_000  # see `Counts.work`


def play(
    question: Question, games: int, seed: np.random.SeedSequence, max_work: int = UNLIMITED
) -> Counts:
    """Play `games` games, or fewer: none but the first starts once `max_work` is done."""
    draws = Draws(seed.generate_state(8).astype("<u4").tobytes())
    wins, lengths, work = np.zeros(question.seats + 1, np.int64), [], 0
    for _ in range(games):
        winner, rolls = _play_game(question, draws)
        wins[question.seats if winner is None else winner] += 1
        lengths.append(rolls)
        work += rolls * ROLL_WORK
        if work >= max_work:
            break
    return Counts(wins, np.bincount(lengths), work)


def _play_game(question: Question, draws: Draws) -> tuple[int | None, int]:
    """The winner, and the number of rolls."""
    rules, position = question.rules, question.position
    for rolls in range(1, MAX_ROLLS + 1):
        position = follow_policy(rules, position, draws.throw(rules, position)).after
        if position.turn is None:
            return position.winner, rolls
    raise LCRError(
        say(
            "A simulated game had not ended after {rolls} rolls: use fewer chips, or other rules.",
            rolls=MAX_ROLLS,
        )
    )
