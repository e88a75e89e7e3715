"""Actions on the latest game."""

from lcr.cli.prompt import ask
from lcr.cli.prompt.actions.changes import read_chips
from lcr.cli.prompt.actions.scene import Scene
from lcr.core.errors import LCRError


def undo(scene: Scene) -> str:
    scene.game.undo()
    return "Taken back."


def winner(scene: Scene, name: str) -> None:
    _check_unfinished(scene)
    scene.game.declare(name)


def chips(scene: Scene, held: str) -> None:
    _check_unfinished(scene)
    scene.game.correct(*read_chips(held, scene.game.players))


def turn(scene: Scene, name: str) -> None:
    _check_unfinished(scene)
    scene.game.correct(scene.game.chips, name)


def _check_unfinished(scene: Scene) -> None:
    """The line could mean this game or the next, and a guess could move money."""
    if scene.game.over:
        undo = "type undo to change it, or " if scene.game.can_undo else ""
        raise LCRError(f"This game is over: {undo}start the next one first.")


def auto(scene: Scene) -> None:
    question = "Let virtual dice decide this game and its money? That cannot be undone."
    if not scene.real_dice_for_money or ask.is_sure(question):
        scene.game.play()


def abandon(scene: Scene) -> None:
    game = scene.game
    if game.can_void:
        agreed = ask.is_sure("Void this result, so that the game counts for nothing?")
    else:
        agreed = game.over or ask.yes("Give up this game?")
    if agreed:
        game.abandon()
