"""The plain simulator: the core draws each roll and plays it, so it is slow and takes any rules."""

import numpy as np

from lcr.analysis.question import Question
from lcr.analysis.simulate.counts import UNLIMITED, Counts, Records
from lcr.analysis.wild.strategies import Strategies, picks
from lcr.core.errors import LCRError
from lcr.core.fair.draws import Draws
from lcr.core.rules.limits import MAX_ROLLS
from lcr.core.rules.move import Position, resolve
from lcr.core.rules.policy import follow_policy
from lcr.core.rules.ruleset import Rules
from lcr.core.wording.message import say

ROLL_WORK = 20_000  # see `Counts.work`


def play(
    question: Question, games: int, seed: np.random.SeedSequence, max_work: int = UNLIMITED
) -> Counts:
    """Play `games` games, or fewer: none but the first starts once `max_work` is done."""
    return record(question, games, seed, max_work).counts(question.seats)


def record(
    question: Question,
    games: int,
    seed: np.random.SeedSequence,
    max_work: int = UNLIMITED,
    strategies: Strategies = (),
) -> Records:
    """As `play`, with a row for each game."""
    draws = Draws(seed.generate_state(8).astype("<u4").tobytes())
    rows, work = [], 0
    for _ in range(games):
        rows.append(_play_game(question, draws, strategies))
        work += rows[-1][1] * ROLL_WORK
        if work >= max_work:
            break
    return Records(np.array(rows, np.int64), work)


def _play_game(question: Question, draws: Draws, strategies: Strategies) -> tuple[int, ...]:
    position, turns = question.position, 1
    emptied: set[int] = set()
    for rolls in range(1, MAX_ROLLS + 1):
        emptied.update(seat for seat, held in enumerate(position.chips) if not held)
        roller = position.turn or 0
        position = _roll(question.rules, position, draws, strategies)
        if position.turn is None:
            winner = 0 if position.winner is None else position.winner + 1
            return winner, rolls, turns, position.pot, position.winner in emptied
        turns += (position.turn - roller - 1) % question.seats + 1
    raise LCRError(
        say(
            "A simulated game had not ended after {rolls} rolls: use fewer chips, or other rules.",
            rolls=MAX_ROLLS,
        )
    )


def _roll(rules: Rules, position: Position, draws: Draws, strategies: Strategies) -> Position:
    faces = draws.throw(rules, position)
    if not strategies:
        return follow_policy(rules, position, faces).after
    move = resolve(rules, position, faces)
    while move.options:
        choices = picks(rules, strategies[move.roller], move, steady=False)
        move = resolve(rules, position, faces, (*move.choices, choices[draws.below(len(choices))]))
    return move.after
