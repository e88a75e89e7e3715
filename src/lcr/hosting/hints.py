"""The optional hint for a Wild."""

from functools import lru_cache, partial
from typing import Any

from lcr.core.errors import LCRError
from lcr.core.rules.move import Move
from lcr.core.rules.ruleset import Rules
from lcr.core.wording.narration import name_choice
from lcr.hosting.commands.base import Scene
from lcr.hosting.refusals import Forbidden
from lcr.server import limits
from lcr.server.worker import Worker


async def give_hint(scene: Scene, worker: Worker) -> dict[str, Any]:
    game = scene.game
    if not scene.room.hints:
        raise Forbidden("Hints are off at this table: the host can turn them on.")
    if not game.pending:
        raise LCRError("No W is waiting for a choice, so there is nothing to hint at.")
    if not (scene.caller.host or scene.you == game.turn):
        raise Forbidden(f"That W is {game.turn}'s to play: wait for one of your own.")
    return await worker.run(partial(_work_out, game.rules, game.pending, game.players))


@lru_cache(maxsize=limits.OPEN_TABLES)  # so asking again and again costs nothing
def _work_out(rules: Rules, move: Move, players: tuple[str, ...]) -> dict[str, Any]:
    from lcr.analysis.wild.advice import hint  # here, so that the server starts without SciPy

    advice = hint(rules, move)
    return {
        "best": name_choice(advice.best, players),
        "chance": advice.worth[advice.best],
        "clear": advice.clear,
        "policy": advice.policy,
    }
