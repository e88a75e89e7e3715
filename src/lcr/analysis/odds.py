"""The front door: take a question, choose a method."""

from collections.abc import Iterable
from typing import Any

from lcr.analysis import chain
from lcr.analysis.question import Progress, Question, ask
from lcr.analysis.result import Odds, length_of
from lcr.analysis.simulator import games_within, simulate
from lcr.core.rules import Rules


def odds(
    game: Any = None,
    *,
    players: int | None = None,
    position: Iterable[int] | None = None,
    turn: int = 1,
    pot: int = 0,
    rules: Rules | str | None = None,
    method: str = "auto",
    games: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
) -> Odds:
    question = (
        Question(game.rules, game.position)
        if game
        else ask(players=players, position=position, turn=turn, pot=pot, rules=rules)
    )
    return answer(question, method, games=games, seed=seed, workers=workers, scheduler=scheduler)


def answer(
    question: Question,
    method: str = "auto",
    *,
    games: int | None = None,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Odds:
    if question.position.turn is None:
        return finished(question)
    if method == "exact" or (
        method == "auto" and not games and not question.rules.deck and chain.size(question) < 8000
    ):
        return chain.solve(question, progress)
    return simulate(question, games or games_within(question, 1), seed, workers, progress)


def finished(question: Question) -> Odds:
    """The odds of a game that is over."""
    winner = question.position.winner
    return Odds(
        method="exact",
        win=tuple(float(seat == winner) for seat in range(question.seats)),
        nobody=float(winner is None),
        error=0.0,
        **length_of([1]),
        seconds=0.0,
        policy=question.policy,
    )
