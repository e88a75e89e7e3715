"""Commands about who sits where, and on which phone."""

from typing import Literal

from lcr.core.errors import LCRError
from lcr.core.reading.names import clean_name, key
from lcr.hosting.commands.base import Command, Scene, Text
from lcr.hosting.refusals import Forbidden
from lcr.hosting.room import Way


class Join(Command):
    """A phone takes a new seat, its own old one, or one that the host has offered."""

    do: Literal["join"]
    name: Text

    def check(self, scene: Scene) -> None:
        if scene.caller.phone is None:
            raise Forbidden("A phone needs a token to hold a seat: reload the page.")

    def apply(self, scene: Scene) -> None:
        night, room, caller = scene
        if scene.you in night.players:  # a retry
            return
        name = clean_name(self.name)
        known = next((other for other in room.seats if key(other) == key(name)), None)
        if known and known != scene.you and not room.seats[known].offered:
            raise LCRError(
                f"There is already a player called {known}: add an initial, or, if that is you, "
                "ask the host to hand you the seat."
            )
        if known not in night.players:
            if room.locked and not caller.host:
                raise Forbidden("This room is locked: ask the host to unlock it.")
            name = night.join(known or name)
        if scene.you:  # a phone holds one seat
            room.seats[scene.you].phone = None
        seat = room.sit(known or name)
        seat.phone, seat.offered = caller.phone, False


class Add(Command):
    """A seat without a phone."""

    do: Literal["add"]
    name: Text

    def apply(self, scene: Scene) -> None:
        scene.room.sit(scene.night.join(self.name))


class Leave(Command):
    do: Literal["leave"]
    name: Text

    def check(self, scene: Scene) -> None:
        if self.name != scene.you:
            super().check(scene)

    def apply(self, scene: Scene) -> None:
        name = scene.seated(self.name)
        scene.night.leave(name)
        scene.room.sit(name).offered = False
        if all(row.name != name for row in scene.night.standings):
            del scene.room.seats[name]  # they never played, so the name is free again


class Rename(Command):
    do: Literal["rename"]
    name: Text
    to: Text

    def apply(self, scene: Scene) -> None:
        room, old = scene.room, scene.seated(self.name)
        new = scene.night.rename(old, self.to)
        room.seats[new] = room.seats.pop(old)
        room.cutter = new if room.cutter == old else room.cutter


class MoveSeat(Command):
    do: Literal["move"]
    name: Text
    seat: int  # from 1, and round the circle: seat 0 is the last

    def apply(self, scene: Scene) -> None:
        name, order = scene.seated(self.name), list(scene.night.players)
        place = (self.seat - 1) % len(order)
        order.remove(name)
        order.insert(place, name)
        scene.night.reseat(order)


class SetWay(Command):
    do: Literal["way"]
    name: Text
    way: Way

    def apply(self, scene: Scene) -> None:
        scene.room.sit(scene.seated(self.name)).way = self.way


class Offer(Command):
    """Hand a seat to the next phone that claims it. Its old phone holds it until then."""

    do: Literal["offer"]
    name: Text
    offered: bool

    def apply(self, scene: Scene) -> None:
        scene.room.sit(scene.seated(self.name)).offered = self.offered
