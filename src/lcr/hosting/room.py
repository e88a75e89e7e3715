"""What a table knows beyond its night: whose phone holds each seat, and the host's switches.

It is stored as the night's settings, so add fields only with defaults.
"""

import secrets
from dataclasses import asdict, dataclass, field, fields, replace
from itertools import count
from math import inf
from typing import Any, Literal, Self

from lcr.core.game.game import Game
from lcr.core.night.night import Night
from lcr.core.reading.names import find_name
from lcr.core.record.room import travelling
from lcr.hosting.caller import Caller
from lcr.hosting.shapes import fits

Way = Literal["tap", "real", "auto"]  # a seat taps to roll, types real dice, or rolls itself
ChipLook = Literal["chips", "sweets", "coins", "tickets", "gifts"]  # a picture, never a stake
Farewell = Literal["left", "unseated", "removed", "replaced"]  # how a phone lost its seat
Ender = Literal["host", "stand-in", "operator", "idleness"]
LONGEST_TIMER = 600  # seconds
_FAREWELLS = 100  # that a room remembers


@dataclass(frozen=True)
class Bargain:
    """What a phone consents to. The amounts are in cents."""

    cost: int  # of a game
    currency: str
    limit: int | None
    cash: bool
    real_dice: bool

    def covers(self, other: "Bargain") -> bool:
        """Only a lower cost or a lower limit needs no new consent."""
        return (
            other.cost <= self.cost
            and (other.limit or inf) <= (self.limit or inf)
            and (other.currency, other.cash) == (self.currency, self.cash)
            and other.real_dice == self.real_dice
        )


@dataclass
class Seat:
    look: int = 0  # which mascot and colour the pages give it; below 0, a robot
    phone: str | None = None  # its holder's `Caller.phone`
    way: Way = "tap"
    offered: bool = False  # to whoever gives its name, in a hall or a night from elsewhere
    computer: bool = False  # unlike an automatic seat, it stands for no person
    ticket: str | None = None  # the secret in the link that hands it on
    hosts: bool = False  # its phone has had the host's key
    agreed: Bargain | None = None
    listed: bool = False  # its phone picked it from those on offer
    moved: bool = False  # its person is now at another table of the hall

    def end_offer(self) -> None:
        self.offered, self.ticket = False, None

    def ask_again(self) -> None:
        """Its consent lapses, though its limit still guards the games that it has played."""
        self.agreed = self.agreed and replace(self.agreed, cost=0)


@dataclass
class Room:
    code: str
    seats: dict[str, Seat] = field(default_factory=dict)  # by name, even of those who have left
    locked: bool = False
    real_dice: bool = False
    chip_look: ChipLook = "chips"
    chances: bool = True
    hints: bool = False
    timer: int = 0  # seconds before an idle player is rolled for; 0 waits for ever
    address: str | None = None  # the host's pick for the QR code
    cutter: str | None = None  # whose phone cut the latest game
    stand_in: str | None = None  # the phone that took over from a host who had gone
    farewells: dict[str, Farewell] = field(default_factory=dict)  # by phone, oldest first
    removed: dict[str, str] = field(default_factory=dict)  # phones that never played, by name
    virtual_only: bool = False  # the latest game's stake was agreed for virtual dice
    ended_by: Ender | None = None
    hall: str | None = None  # the code of the hall that it is in
    number: int = 0  # in that hall, from 1
    final: bool = False  # of that hall
    players_deal: bool = False  # so that a hall's host need not go round every table
    # How many of the night's renames it has followed, which names that were swapped do not show.
    renames: int | None = field(default=None, compare=False)
    # What its host's key signs. It is drawn, so a restored backup cannot hand it out again.
    salt: str = field(default_factory=lambda: secrets.token_hex(16), compare=False)

    def copy(self) -> Self:
        """It shares nothing that can change. Every tap makes one, and `deepcopy` is slow."""
        room = type(self)(**vars(self))
        room.seats = {name: Seat(**vars(seat)) for name, seat in self.seats.items()}
        room.farewells, room.removed = dict(self.farewells), dict(self.removed)
        return room

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: Any) -> Self:
        """Raises `ValueError` if it is damaged. Keys from a later version are passed over."""
        try:
            room = cls(**_checked(cls, stored))
            room.seats = {name: _stored_seat(seat) for name, seat in room.seats.items()}
            room.farewells = {p: why for p, why in room.farewells.items() if fits(why, Farewell)}
        except TypeError as error:
            raise ValueError("not a room") from error
        if "salt" not in stored:  # an older room, whose host sat down first and so has look 0
            room.salt = ""
            for seat in room.seats.values():
                seat.hosts = seat.look == 0
        return room

    @classmethod
    def arriving(cls, code: str, travelled: object, night: Night) -> Self:
        """For a night from elsewhere, with whatever can be used of the room that came with it."""
        part = travelling(travelled)
        room = cls(code, real_dice=part.get("real_dice", False))
        if fits(part.get("chip_look"), ChipLook):
            room.chip_look = part["chip_look"]
        room.timer = min(max(0, part.get("timer", 0)), LONGEST_TIMER)
        by_look = {seat.get("look"): (name, seat) for name, seat in part.get("seats", {}).items()}
        for look, (name, seat) in by_look.items():
            if look is not None and fits(seat.get("way"), Way):
                room.seats[name] = Seat(**seat)
        room.follow(night)
        return room

    def follow(self, night: Night) -> None:
        """Give a seat to each of the night's people, as they are called now, and to nobody else."""
        names, before, self.seats = dict.fromkeys(night.names), self.seats, {}
        called = {name: night.called(name, self.renames) for name in before}
        for name, seat in before.items():
            now = called[name]
            if now in names and (now == name or called.get(now) != now):
                self.seats[now] = seat
            elif seat.phone:
                self.removed[name] = seat.phone
        for name in names:
            self.sit(name)
        for name in night.players:
            self.farewells.pop(self.seats[name].phone or "", None)
        self.removed = {
            name: phone
            for name, phone in self.removed.items()
            if name not in names and self.has_removed(phone)
        }
        if night.stake:  # which was set elsewhere, if a computer is seated
            for name in night.players:
                self.seats[name].computer = False
        self.cutter = self.cutter and night.called(self.cutter, self.renames)
        self.renames = night.renames

    @property
    def usual_way(self) -> Way:
        return "real" if self.real_dice else "tap"

    def set_real_dice(self, real_dice: bool) -> None:
        self.real_dice = real_dice
        for seat in self.seats.values():
            seat.way = "auto" if seat.way == "auto" else self.usual_way

    def holder(self, phone: str | None) -> str | None:
        """The player whose seat this phone holds."""
        for name, seat in self.seats.items():
            if phone and seat.phone == phone:
                return name
        return None

    def is_home_of(self, name: str) -> bool:
        """In a hall, one table is home to each person, even after they have left it."""
        return not self.seats[known].moved if (known := find_name(name, self.seats)) else False

    def has_removed(self, phone: str | None) -> bool:
        return self.farewells.get(phone or "") == "removed"

    def stands_in(self, caller: Caller) -> bool:
        return caller.phone is not None and caller.phone == self.stand_in

    def is_run_by(self, caller: Caller) -> bool:
        return caller.host or self.stands_in(caller)

    def seat(self, name: str) -> Seat:
        return self.seats.get(name) or Seat()

    def sit(self, name: str) -> Seat:
        """The seat that this player had before, or a new one."""
        if name not in self.seats:
            looks = {seat.look for seat in self.seats.values()}
            look = next(look for look in count() if look not in looks)
            self.seats[name] = Seat(look=look, way=self.usual_way, offered=bool(self.hall))
        return self.seats[name]

    def see_off(self, name: str, why: Farewell) -> None:
        """Note what to tell the phone that is losing this seat, which then stands in no more."""
        phone = self.seat(name).phone
        if not phone or self.has_removed(phone):
            return
        self.stand_in = None if phone == self.stand_in else self.stand_in
        self.farewells.pop(phone, None)
        self.farewells[phone] = why
        if len(self.farewells) > _FAREWELLS:  # no coming and going makes it forget a removal
            del self.farewells[min(self.farewells, key=lambda it: self.farewells[it] == "removed")]

    def free(self, name: str) -> None:
        """Put a name on offer again."""
        seat = self.seats[name]
        seat.phone, seat.ticket, seat.hosts, seat.offered = None, None, False, True

    def greet_host(self, phone: str | None) -> None:
        if self.ended_by != "stand-in":  # who is then named for good
            self.stand_in = None
        if name := self.holder(phone):
            self.seats[name].hosts = True

    def departed(self, night: Night) -> list[str]:
        """Those who played and have left. Their names, standings and phones are kept for them."""
        return [name for name in self.seats if name not in night.players]

    def uses_real_dice(self, game: Game) -> bool:
        """Whether any have been entered, or are to be."""
        if self.virtual_only and not game.over:
            return False
        ways = (self.seat(person.name).way for person in game.people)
        return bool(self.real_dice or game.typed or game.corrections or "real" in ways)

    def way(self, name: str, night: Night) -> Way:
        """How this player's turn is played. Among real dice, somebody throws for an empty seat."""
        if name in night.players:
            way = self.seat(name).way
            if self.virtual_only and night.in_play:
                return "tap" if way == "real" else way
            return "real" if way == "auto" and self.real_dice else way
        return "real" if night.game and self.uses_real_dice(night.game) else "auto"


def _stored_seat(stored: Any) -> Seat:
    if isinstance(stored, dict) and (agreed := stored.get("agreed")):
        stored = stored | {"agreed": Bargain(**_checked(Bargain, agreed))}
    return Seat(**_checked(Seat, stored))


def _checked(kind: type, stored: Any) -> dict[str, Any]:
    if not isinstance(stored, dict):
        raise ValueError("not an object")
    known = [field for field in fields(kind) if field.name in stored]
    if not all(fits(stored[field.name], field.type) for field in known):
        raise ValueError("a value of the wrong type")
    return {field.name: stored[field.name] for field in known}
