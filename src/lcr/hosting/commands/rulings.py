"""The host keeps the record in step with a real table."""

from dataclasses import dataclass, field

from lcr.core.rules.limits import MAX_PLAYERS
from lcr.hosting.commands.base import Scene
from lcr.hosting.commands.play import Deal, Step


@dataclass(frozen=True)
class Declare(Step):
    """Between games this deals one first, so a whole game is one command."""

    do = "winner"
    name: str

    def apply(self, scene: Scene) -> None:
        if not scene.night.in_play:
            Deal(self.version).apply(scene)
        scene.game.declare(self.name)


@dataclass(frozen=True)
class Correct(Step):
    do = "correct"
    chips: list[int] = field(metadata={"max_length": MAX_PLAYERS})  # in seat order
    turn: str | None = None

    def apply(self, scene: Scene) -> None:
        scene.game.correct(self.chips, self.turn)
