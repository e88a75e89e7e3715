"""One table: its night and its room, changed only by what has been stored.

Everything here runs on the event loop without awaiting, the write to disk included. So commands
take turns with no locks, and no screen can be told of a roll that a crash would lose.
"""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from lcr.core.errors import LCRError
from lcr.core.night.night import Night
from lcr.core.wording.message import Message
from lcr.hosting.audience import Audience
from lcr.hosting.commands.base import Command, Scene
from lcr.hosting.commands.play import last_step
from lcr.hosting.forecast import Forecast
from lcr.hosting.refusals import NotFound
from lcr.hosting.room import Room
from lcr.server.keys import Caller
from lcr.server.worker import Worker
from lcr.store.nights import Store
from lcr.store.troubles import StoreError

PACE = 2.4  # seconds before an automatic seat rolls: long enough to watch the last roll land
log = logging.getLogger(__name__)


class Table:
    def __init__(self, store: Store, night_id: int, room: Room, odds: Worker, pace: float) -> None:
        self.id, self.room = night_id, room
        self.audience = Audience()
        self.forecast = Forecast(odds, self.audience.tell)
        self.trouble: Message | None = None  # why an automatic roll could not be made
        self._store, self._pace = store, pace
        self._night: Night | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_for: tuple[int, float] | None = None

    @property
    def night(self) -> Night:
        """Replayed from the store on first use, and again after a write that failed."""
        if self._night is None:
            self._night = self._store.load(self.id)
            self._set_alarm()
        return self._night

    @property
    def seconds_left(self) -> float | None:
        """Until this turn is played automatically."""
        if self._alarm is None:
            return None
        return max(0, self._alarm.when() - asyncio.get_running_loop().time())

    def knows(self, caller: Caller) -> bool:
        return caller.host or self.room.holder(caller.phone) is not None

    def obey(self, command: Command, caller: Caller) -> None:
        command.check(Scene(self.night, self.room, caller))
        if self.night.closed:
            raise LCRError("This night is over: the host can open a new table.")
        with self._changing() as room:
            command.apply(Scene(self.night, room, caller))

    def receipt(self, number: int) -> dict[str, Any]:
        if not 1 <= number <= len(self.night.games):
            raise NotFound("This night has no such game: pick one from its history.")
        with self._changing():  # giving it out ends undo, which is an event
            return self.night.games[number - 1].receipt()

    def rest(self) -> None:
        """Let go of a finished night that nobody is looking at."""
        if self._night and self._night.closed and not self.audience:
            self._night = None
            self.forecast.forget()

    @contextmanager
    def _changing(self) -> Iterator[Room]:
        """All or nothing: yields a copy of the room, to change along with the night."""
        night, room = self.night, self.room.model_copy(deep=True)
        version = len(night.events)
        try:
            with self._store.transaction():
                yield room
                if room != self.room:
                    self._store.save_settings(self.id, room.model_dump())
        except BaseException as error:
            if len(night.events) != version or isinstance(error, StoreError):
                self._night = None  # it may differ from the disk
                self.audience.tell()
            raise
        if len(night.events) != version or room != self.room:
            self.room, self.trouble = room, None
            self._set_alarm()
            self.audience.tell()

    def _patience(self) -> float | None:
        """How long this turn waits before it is played automatically."""
        game = self.night.game
        if not (game and game.turn):
            return None
        match self.room.way(game.turn, self.night):
            case "auto":  # a drawn roll ends undo, so leave time to notice a mistake
                return self._pace * (2 if game.can_undo else 1)
            case "tap":
                return self.room.timer or None
            case "real":
                return None

    def _set_alarm(self) -> None:
        patience = self._patience()
        turn = None if patience is None else (last_step(self.night), patience)
        if turn == self._alarm_for:
            return
        if self._alarm:
            self._alarm.cancel()
        self._alarm_for = turn
        self._alarm = turn and asyncio.get_running_loop().call_later(turn[1], self._play_turn)

    def _play_turn(self) -> None:
        self._alarm = self._alarm_for = None
        try:
            with self._changing():
                if self._patience() is not None:
                    self.night.games[-1].step()
        except LCRError as error:
            if not self.trouble:
                log.warning("Table %s: %s", self.room.code, error)
            self.trouble = error.message
            self.audience.tell()
            if isinstance(error, StoreError):  # space may be freed, so keep trying
                self._alarm = self._alarm or asyncio.get_running_loop().call_later(
                    self._pace, self._play_turn
                )
