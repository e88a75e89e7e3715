"""The front door: take a question, and choose the method that answers it."""

import os
from collections.abc import Iterable
from contextlib import nullcontext
from typing import NamedTuple

from lcr.analysis.exact import plan
from lcr.analysis.question import Progress, Question, ask
from lcr.analysis.result import Odds, length_of
from lcr.analysis.seats import shipped
from lcr.analysis.simulate import cluster
from lcr.core.errors import LCRError
from lcr.core.fair.draws import check_seed
from lcr.core.night.game import Game
from lcr.core.reading.numbers import whole_number
from lcr.core.rules.policy import follow_policy
from lcr.core.rules.ruleset import Rules
from lcr.core.wording.english import shown
from lcr.core.wording.message import any_of, say

METHODS = ("auto", "exact", "compressed", "simulate")
MAX_GAMES = 10**15
MAX_WORKERS = 1024

# The usual budget. Starting Python takes the rest of two seconds.
EXACT_SECONDS = 1.2
SIMULATION_SECONDS = 0.4


class Budget(NamedTuple):
    """What `auto` may spend on each method, in seconds of one slow core."""

    exact: float
    simulation: float


def odds(
    game: Game | None = None,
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
    """Each seat's chance of winning, and how many more rolls the game will take.

    Ask about a `game` as it stands, a new game of so many `players`, or a `position`: each seat's
    chips, with the seat whose `turn` it is (from 1) and the `pot`.

    `method` is "auto", "exact", "compressed" or "simulate". A simulation plays `games` games on
    `workers` threads or on the Dask `scheduler`, and repeats exactly for the same `seed`.
    """
    if game is None:
        question = ask(players=players, position=position, turn=turn, pot=pot, rules=rules)
    elif not isinstance(game, Game):
        raise LCRError("Odds take a Game, or a keyword such as players=4 or position=[3, 1, 2].")
    elif players is None and position is None and rules is None and (turn, pot) == (1, 0):
        question = _as_it_stands(game)
    else:
        raise LCRError("A game has its own players, position and rules, so leave those out.")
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
    budget: Budget | None = None,
) -> Odds:
    """As `odds`, for a checked question. A method is imported only if it is used."""
    check_method(method, games, seed, workers, scheduler)
    games, seed = games and int(games), check_seed(seed)  # NumPy's would wrap, and are no JSON
    workers = int(workers or cores())
    budget = budget or Budget(EXACT_SECONDS, SIMULATION_SECONDS)
    if question.position.turn is None:
        return finished(question)
    free_choice = method == "auto" and games is None and scheduler is None
    if free_choice and (known := shipped.lookup(question)):
        return known
    if method == "exact" or (free_choice and plan.cost(question).seconds <= budget.exact):
        return plan.solve(question, workers, progress)
    if method == "compressed":
        from lcr.analysis.compressed import solver

        return solver.solve(question, progress)

    with cluster.reach(scheduler) if scheduler else nullcontext((None, workers)) as (pool, threads):
        from lcr.analysis.simulate.simulator import games_within, simulate

        games = games or games_within(question, budget.simulation)
        batch = cluster.BATCH if pool else 1
        return simulate(question, games, seed, threads, progress, executor=pool, batch=batch)


def finished(question: Question) -> Odds:
    """The odds of a game that is over."""
    winner = question.position.winner
    return Odds(
        method="exact",
        win=tuple(1.0 if seat == winner else 0.0 for seat in range(question.seats)),
        nobody=1.0 if winner is None else 0.0,
        error=0.0,
        **length_of([1]),
        seconds=0.0,
        policy=question.policy,
    )


def cores() -> int:
    """How many processors this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _as_it_stands(game: Game) -> Question:
    """The game's position, once the policy has made any choice that a W is waiting for."""
    if move := game.pending:
        return Question(
            game.rules, follow_policy(game.rules, move.before, move.faces, move.choices).after
        )
    return Question(game.rules, game.position)


def check_method(
    method: str,
    games: int | None,
    seed: int | None,
    workers: int | None = None,
    scheduler: str | None = None,
    methods: tuple[str, ...] = METHODS,
) -> None:
    """Refuse a method that is not one of `methods`, or settings that it cannot use."""
    if method not in methods:
        raise LCRError(
            say(
                "The method must be {methods}, not '{typed}'.",
                methods=any_of(methods),
                typed=shown(method),
            )
        )
    if games is not None:
        whole_number(games, say("The number of games"), 1, MAX_GAMES)
    check_seed(seed)
    if workers is not None:
        whole_number(workers, "The number of workers", 1, MAX_WORKERS)
    if method in ("exact", "compressed") and games is not None:
        raise LCRError(
            say(
                "The {method} method plays no games, so leave out their number or simulate.",
                method=method,
            )
        )
    if method in ("exact", "compressed") and scheduler is not None:
        raise LCRError(
            say(
                "The {method} method plays no games, so leave out the scheduler or simulate.",
                method=method,
            )
        )
    if scheduler is not None and not (isinstance(scheduler, str) and scheduler.strip()):
        raise LCRError("A scheduler is an address, such as tcp://127.0.0.1:8786.")
    if scheduler is not None and workers is not None:
        raise LCRError(say("A scheduler has its own workers, so leave out their number."))
