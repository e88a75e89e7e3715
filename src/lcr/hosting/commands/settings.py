"""The host's commands about the whole table."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from lcr.core.errors import LCRError
from lcr.core.rules.ruleset import Ending, Policy, Rules, ThreeWilds
from lcr.hosting.commands.base import Command, Scene, Text


class SetRules(Command):
    """A preset, or the rules as they stand, with any fields changed."""

    do: Literal["rules"]
    preset: Text | None = None
    chips: int | None = None
    faces: Text | None = None
    ending: Ending | None = None
    three_wilds: ThreeWilds | None = None
    policy: Policy | None = None

    def apply(self, scene: Scene) -> None:
        changes = self.model_dump(exclude={"do", "preset"}, exclude_none=True)
        if self.preset is None:
            scene.night.change(rules=replace(scene.night.rules, **changes))
        else:
            scene.night.change(rules=Rules.preset(self.preset, **changes))


class SetStake(Command):
    do: Literal["stake"]
    stake: Text | None
    limit: Text | None = None
    adults: bool = False

    def apply(self, scene: Scene) -> None:
        if self.stake is not None and not self.adults:
            raise LCRError("A stake is for adults only: confirm that everyone here is one.")
        scene.night.change(stake=self.stake, limit=self.limit)


class SetRoom(Command):
    do: Literal["room"]
    locked: bool | None = None
    real_dice: bool | None = None
    chances: bool | None = None
    hints: bool | None = None
    timer: Annotated[int, Field(ge=0, le=600)] | None = None
    address: Text | None = None

    def apply(self, scene: Scene) -> None:
        room = scene.room
        for switch, value in self.model_dump(exclude={"do"}, exclude_none=True).items():
            setattr(room, switch, value)
        if self.real_dice is not None:
            for seat in room.seats.values():
                seat.way = "auto" if seat.way == "auto" else room.usual_way


class Close(Command):
    do: Literal["close"]

    def apply(self, scene: Scene) -> None:
        scene.night.close()
