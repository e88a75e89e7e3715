"""What a party knows beyond its night: whose phone holds each seat, and the host's switches.

It is stored as the night's settings, so add fields only with defaults.
"""

from itertools import count
from typing import Literal

from pydantic import BaseModel

from lcr.core.night.night import Night

Way = Literal["tap", "real", "auto"]


class Seat(BaseModel):
    look: int = 0  # which mascot and colour the pages give it
    phone: str | None = None  # the digest of its holder's token
    way: Way = "tap"
    offered: bool = False  # to the next phone that claims it


class Room(BaseModel):
    code: str
    seats: dict[str, Seat] = {}  # by name; kept for those who leave, as they may come back
    locked: bool = False
    real_dice: bool = False
    chances: bool = True
    hints: bool = False
    timer: int = 0  # seconds before an idle player is rolled for; 0 waits for ever
    address: str | None = None  # the host's pick for the QR code
    cutter: str | None = None  # whose phone cut the latest game

    @property
    def usual_way(self) -> Way:
        return "real" if self.real_dice else "tap"

    def holder(self, phone: str | None) -> str | None:
        """The player whose seat this phone holds."""
        held = (name for name, seat in self.seats.items() if phone and seat.phone == phone)
        return next(held, None)

    def seat(self, name: str) -> Seat:
        return self.seats.get(name) or Seat()

    def sit(self, name: str) -> Seat:
        """The seat that this player had before, or a new one."""
        if name not in self.seats:
            looks = {seat.look for seat in self.seats.values()}
            look = next(look for look in count() if look not in looks)
            self.seats[name] = Seat(look=look, way=self.usual_way)
        return self.seats[name]

    def way(self, name: str, night: Night) -> Way:
        """How this player's turn is played. The seat of someone who has left rolls by itself."""
        return self.seat(name).way if name in night.players else "auto"
