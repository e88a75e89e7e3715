"""What every command has: who may give it, and what it does."""

from abc import ABC, abstractmethod
from typing import Annotated, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from lcr.core.errors import LCRError
from lcr.core.night.game import Game
from lcr.core.night.night import Night
from lcr.core.reading.names import seat_of
from lcr.hosting.refusals import Forbidden
from lcr.hosting.room import Room
from lcr.server.keys import Caller

Text = Annotated[str, Field(max_length=200)]


class Scene(NamedTuple):
    """What a command acts on, and who gave it."""

    night: Night
    room: Room
    caller: Caller

    @property
    def you(self) -> str | None:
        return self.room.holder(self.caller.phone)

    @property
    def game(self) -> Game:
        if not self.night.game:
            raise LCRError("No game has been dealt yet: the host starts one.")
        return self.night.game

    def seated(self, name: str) -> str:
        """The name as the table spells it."""
        return self.night.players[seat_of(name, self.night.players)]


class Command(BaseModel, ABC):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)

    def check(self, scene: Scene) -> None:
        """Refuse a caller without the right. Unless a command says otherwise, it is the host's."""
        if not scene.caller.host:
            raise Forbidden("Only the host can do that: ask them.")

    @abstractmethod
    def apply(self, scene: Scene) -> None: ...
