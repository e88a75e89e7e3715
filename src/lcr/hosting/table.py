"""One table: its night and its room. Every command is checked, stored and then told.

Its home calls it from one thread, and a command runs to its end, write included, before the next
begins. So there are no locks, and no screen is told of a roll that a crash would lose.
"""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import TypeVar

from lcr.core.errors import LCRError
from lcr.core.night.copies import without_game_in_play
from lcr.core.night.night import Night
from lcr.core.reading.names import find_name
from lcr.core.record import dump, events
from lcr.core.record.room import travelling
from lcr.core.rules.move import Move
from lcr.core.wording.message import Message, say
from lcr.hosting import consent, view
from lcr.hosting.audience import Audience
from lcr.hosting.caller import Caller
from lcr.hosting.commands.base import Command
from lcr.hosting.commands.reading import read_command
from lcr.hosting.forecast import Forecast
from lcr.hosting.home import Clock, Odds, Policy, Storage
from lcr.hosting.refusals import NO_LINK, Forbidden, NotFound, NotStored
from lcr.hosting.remote import Remote
from lcr.hosting.rights import check_right, may
from lcr.hosting.room import Room
from lcr.hosting.rulebook import rulebook
from lcr.hosting.scene import Scene
from lcr.hosting.timer import TurnTimer
from lcr.hosting.view import Json

log = logging.getLogger(__name__)

T = TypeVar("T")


class Table:
    """All that a page can ask or do, as JSON in and JSON out. A refusal is an `LCRError`."""

    def __init__(
        self,
        room: Room,
        storage: Storage,
        clock: Clock,
        odds: Odds | None = None,
        policy: Policy = Policy(),  # noqa: B008 - it cannot change
        neighbours: Callable[[], Sequence[Room]] = tuple,  # the other tables of its hall
    ) -> None:
        self.room, self._storage, self._clock, self._policy = room, storage, clock, policy
        self._neighbours = neighbours
        self.audience = Audience()
        self._remote = Remote(clock)
        self._forecast = Forecast(odds, self.audience.tell)
        self._timer = TurnTimer(clock, policy.pace, self._play_turn)
        self._trouble: Message | None = None  # why an automatic roll could not be made
        self._night: Night | None = None

    # What its home can do.

    @property
    def night(self) -> Night:
        """Replayed from storage on first use, and again after a write that failed."""
        return self._night or self.resume(self._storage.load())

    @property
    def is_loaded(self) -> bool:
        return self._night is not None

    @property
    def is_in_use(self) -> bool:
        """Whether it is on a screen, or about to play a turn by itself."""
        return bool(self.audience) or self._timer.seconds_left is not None

    def resume(self, night: Night) -> Night:
        """Carry on with the night as storage has it. Its host is given time to come back."""
        self._night = night
        self.room.follow(night)
        self._heed_consent(night, self.room)
        self._timer.follow(night, self.room)
        self._remote.note_host_present()
        return night

    def arrange(self, change: Callable[[Night, Room], None]) -> None:
        """Store, as one, a change that draws on what only the home has, such as another night."""

        def changing(room: Room) -> None:
            change(self.night, room)
            room.follow(self.night)

        self._store(changing)

    def unload(self) -> None:
        self._night = None
        self._forecast.forget()

    def check_on_host(self) -> None:
        """Called every second or so, to notice a host who has gone. A hall's sits at no table."""
        if self._policy.remote and self._night and not self.room.hall:
            was_away = self._remote.is_host_away
            is_online = any(map(self.room.is_run_by, self.audience))
            self._remote.time_host(is_online, is_needed=not self._night.in_play)
            if self._remote.is_host_away != was_away:
                self.audience.tell()

    def close_idle(self) -> None:
        def close(room: Room) -> None:
            self.night.close()
            room.ended_by = "idleness"

        self._store(close)

    def remembers(self, caller: Caller) -> bool:
        """Whether they host it or have played at it, or in its hall. This needs no night."""
        if caller.keeps_score or self.room.holder(caller.phone):
            return True
        return any(room.holder(caller.phone) for room in self._neighbours())

    def knows(self, caller: Caller) -> bool:
        """As `remembers`, less anyone who was removed."""
        is_removed = any(it.has_removed(caller.phone) for it in (self.room, *self._neighbours()))
        return caller.host or (self.remembers(caller) and not is_removed)

    def may(self, action: str, caller: Caller) -> bool:
        return may(action, self._scene(caller))

    def allow(self, action: str, caller: Caller) -> Scene:
        scene = self._scene(caller)
        check_right(action, scene)
        return scene

    def welcome(self, caller: Caller) -> None:
        """A screen is opening. If it is the host's, they are back."""
        if not self.may("debts", caller):
            self.allow("watch", caller)
        if caller.host and self._policy.remote:
            self._remote.note_host_present()
            if self.room.stand_in:  # left to the clock, which waits until storage may be written
                self._clock.call_later(0, partial(self._greet_host, caller))

    # What a page can ask.

    def view(self) -> Json:
        """What every screen sees. Odds are worked out only where somebody looks."""
        scene = self._scene(Caller())
        self._forecast.follow(scene.night, self.room.chances)
        online = {caller.phone for caller in self.audience if caller.phone}
        live = view.Live(online, self._forecast, self._timer.seconds_left, self._trouble)
        return view.of_table(scene, live)

    def own_view(self, caller: Caller) -> Json:
        """What this screen alone sees."""
        scene = self._scene(caller)
        is_shown_debts = may("debts", scene) and not may("watch", scene)
        return view.of_caller(scene) | ({"debts": view.of_debts(scene)} if is_shown_debts else {})

    def games(self, before: int | None = None) -> list[Json]:
        return view.of_games(self.night, before)

    def rulebook(self, playing: bool = False) -> Json:
        """Of the next game, or with `playing`, of the latest."""
        night = self.night
        return rulebook(night.game.rules if playing and night.game else night.rules)

    def ticket(self, name: str, caller: Caller) -> str:
        """For the link that hands this seat on."""
        room = self.allow("offer", caller).room
        if not (ticket := room.seat(find_name(name, room.seats) or "").ticket):
            raise NotFound(NO_LINK)
        return ticket

    def wild_to_hint_at(self, caller: Caller) -> Move:
        """The roll that waits for a choice, if this caller may have a hint for it."""
        scene = self.allow("hint", caller)
        game = scene.game
        if not self.room.hints:
            raise Forbidden(say("Hints are off at this table: the host can turn them on."))
        if not (move := game.pending):
            raise LCRError(say("No W is waiting for a choice, so there is no hint to give."))
        roller = game.players[move.roller]
        if not (caller.host or scene.you == roller):
            raise Forbidden(
                say("That W is {player}'s to play: wait for one of your own.", player=roller)
            )
        return move

    # What a page can do.

    def obey(self, sent: object, caller: Caller) -> Json:
        """Answers once the command is stored."""
        with self.obeying(sent, caller) as answer:
            return answer

    @contextmanager
    def obeying(self, sent: object, caller: Caller) -> Iterator[Json]:
        """As `obey`, with a pause before the commit, which a home may share between its tables."""
        command = read_command(sent)
        scene = self._scene(caller)
        check_right(command.needs(scene), scene)
        if scene.night.closed and not command.works_after_closing:
            raise LCRError(say("This night is over: the host can open a new table."))
        command.check(scene)
        if command.is_stored:
            with self._storing(lambda room: _apply(command, scene._replace(room=room))):
                yield {"version": len(scene.night.events)}
        else:
            command.apply(scene)
            if command.is_news:
                self.audience.tell()
            if caller.host and self.room.stand_in:
                self._greet_host(caller)
            yield {"version": len(scene.night.events)}
        if self.room.is_run_by(caller):
            if self._remote.is_host_away:
                self.audience.tell()
            self._remote.note_host_present()

    def receipt(self, number: int, caller: Caller) -> Json:
        games = self.allow("receipt", caller).night.games
        if not 1 <= number <= len(games):
            raise NotFound(say("This night has no such game: pick one from its history."))
        # Giving it out ends undo, which is an event.
        return self._store(lambda _: games[number - 1].receipt())

    def dump_in_parts(self, caller: Caller) -> Iterator[str]:
        """A file's text. It leaves out a game in play, whose dice it would give away."""
        night = self.allow("dump", caller).night
        if night.game and night.game.over and night.game.can_undo:
            self.receipt(len(night.games), caller)  # with its secret out, it must stand
        room = travelling(self.room.to_json())
        return dump.night_in_parts(*without_game_in_play(night), room)

    def _scene(self, caller: Caller) -> Scene:
        return self._scene_of(self.night, self.room, caller)

    def _scene_of(self, night: Night, room: Room, caller: Caller) -> Scene:
        return Scene(night, room, caller, self._policy, self._remote, self._timer, self._neighbours)

    def _heed_consent(self, night: Night, room: Room) -> None:
        night.willing = partial(consent.willing, self._scene_of(night, room, Caller()))

    def _greet_host(self, caller: Caller) -> None:
        with suppress(LCRError):  # or else their next command does it
            self._store(lambda room: room.greet_host(caller.phone))

    def _store(self, change: Callable[[Room], T]) -> T:
        with self._storing(change) as outcome:
            return outcome

    @contextmanager
    def _storing(self, change: Callable[[Room], T]) -> Iterator[T]:
        """All or nothing: `change` is given a copy of the room, to change along with the night.

        The night in memory runs ahead of the commit, so it is dropped if the write fails.
        """
        night, room = self.night, self.room.copy()
        version = len(night.events)
        self._heed_consent(night, room)
        try:
            with self._storage.transaction():
                outcome = change(room)
                if is_room_changed := room != self.room:
                    self._storage.save_room(room.to_json())
                yield outcome
        except BaseException as error:
            self._heed_consent(night, self.room)
            if len(night.events) != version or isinstance(error, NotStored):
                self._night = None
                self.audience.tell()
            raise
        if len(night.events) != version or is_room_changed:
            self.room, self._trouble = room, None
            self._timer.follow(night, room)
            self.audience.tell()

    def _play_turn(self) -> None:
        def play(room: Room) -> None:
            if self._timer.patience(self.night, room) is not None:
                self.night.games[-1].play_turn()

        try:
            self._store(play)
        except LCRError as error:
            if not self._trouble:
                log.warning("Table %s: %s", self.room.code, error)
            self._trouble = error.message
            self.audience.tell()
            if isinstance(error, NotStored):  # space may be freed
                self._timer.try_again()


def _apply(command: Command, scene: Scene) -> None:
    """With what follows from it: a game that is not yet fixed is dealt again, to suit a change."""
    night, room, caller = scene.night, scene.room, scene.caller
    version, game, had_real_dice = len(night.events), night.game, room.real_dice
    bargain, dealt_in = consent.on_offer(scene), night.untouched and night.dealt_in
    command.apply(scene)
    room.follow(night)
    if caller.host:
        room.greet_host(caller.phone)
    is_new_bargain = (new := consent.on_offer(scene)) != bargain
    if is_new_bargain and new and caller.host and scene.you:  # to set terms is to agree to them
        room.seats[scene.you].agreed = new
    if (dealt := night.untouched) and dealt is game:
        is_real = room.uses_real_dice(dealt)
        is_change = any(
            isinstance(event, events.Agreed | events.SeatEvent) for event in night.events[version:]
        )
        has_consent_changed = is_new_bargain or (not is_real and night.dealt_in != dealt_in)
        if is_change or has_consent_changed or room.real_dice < had_real_dice:
            night.redeal(seats=command.reseats_real_game(scene) or not is_real)
            room.follow(night)
    if night.game is not game:
        room.cutter = None
    if night.game is not game or (is_new_bargain and night.untouched):
        room.virtual_only = consent.binds_to_virtual_dice(night.playing, scene)
