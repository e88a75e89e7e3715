"""Commands that move a game on. Each names the version that it was made on, so it works once."""

from typing import Annotated, Literal

from pydantic import Field

from lcr.core.night import events
from lcr.core.night.night import Night
from lcr.hosting.commands.base import Command, Scene, Text
from lcr.hosting.refusals import Forbidden, Outdated

_STEPS = (events.Dealt, events.Rolled, events.Chose, events.Undone, events.Abandoned)
_MOVED_ON = "The table has moved on since that tap: look again."


def last_step(night: Night) -> int:
    """The version at which play last moved. A guest who joins, or cuts, spoils nobody's tap."""
    versions = range(len(night.events), 0, -1)
    return next((v for v in versions if isinstance(night.events[v - 1], _STEPS)), 0)


class _Step(Command):
    version: int

    def check(self, scene: Scene) -> None:
        super().check(scene)
        self._check_version(scene.night)

    def _check_version(self, night: Night) -> None:
        if not last_step(night) <= self.version <= len(night.events):
            raise Outdated(_MOVED_ON)


class _Turn(_Step):
    def check(self, scene: Scene) -> None:
        if not (scene.caller.host or scene.you in scene.night.players):
            raise Forbidden("Only a seat's own phone or the host can play it: join first.")
        self._check_version(scene.night)
        if not (scene.caller.host or scene.game.turn in (scene.you, None)):
            raise Forbidden(f"It is {scene.game.turn}'s turn: wait for yours.")


class Roll(_Turn):
    do: Literal["roll"]
    faces: Annotated[str, Field(pattern=r"^[.LCRW]{1,3}$")] | None = None  # of real dice

    def apply(self, scene: Scene) -> None:
        turn = scene.game.turn
        if self.faces and turn and scene.room.way(turn, scene.night) != "real":
            raise Forbidden("This seat uses the table's dice: the host can switch it to real ones.")
        scene.game.roll(self.faces, ask=True)


class Choose(_Turn):
    do: Literal["choose"]
    choice: Text

    def apply(self, scene: Scene) -> None:
        scene.game.choose(self.choice)


class Undo(_Step):
    do: Literal["undo"]

    def apply(self, scene: Scene) -> None:
        scene.game.undo()


class Abandon(_Step):
    do: Literal["abandon"]

    def apply(self, scene: Scene) -> None:
        scene.game.abandon()


class Deal(_Step):
    do: Literal["deal"]

    def apply(self, scene: Scene) -> None:
        if self.version != len(scene.night.events):  # the host must have seen the terms
            raise Outdated(_MOVED_ON)
        scene.night.deal()
        scene.room.cutter = None


class Cut(Command):
    """Every guest's phone offers one unasked, so coming second is no error."""

    do: Literal["cut"]
    commitment: Text  # a cut is worth something only if it was made after seeing this
    text: Annotated[Text, Field(min_length=1)]

    def check(self, scene: Scene) -> None:
        if scene.you is None:
            raise Forbidden("Only a player's phone can cut the dice: join first.")

    def apply(self, scene: Scene) -> None:
        if scene.game.can_cut and scene.game.commitment == self.commitment:
            scene.game.cut(self.text)
            scene.room.cutter = scene.you
