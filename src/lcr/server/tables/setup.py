"""All that differs between the tables of `lcr party` and those of `lcr serve`."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from pathlib import Path
from typing import NamedTuple

from lcr.core.wording.message import Message
from lcr.hosting.home import Policy
from lcr.hosting.room import Room
from lcr.hosting.view import Json
from lcr.server.tables.quota import Rate
from lcr.server.tables.worker import Worker


@dataclass
class Limits:
    """Whatever is left at its default has no limit."""

    open_tables: int
    when_full: Message
    streams: int
    streams_a_table: int
    onlookers_a_table: int  # fewer than its streams, so that they cannot crowd the players out
    streams_an_address: float = inf
    streams_an_address_a_table: float = inf
    onlookers_an_address_a_table: float = inf
    streams_a_phone: float = inf  # at a table; those that a bad line has dropped linger a while

    finished_tables: int | None = None  # older ones are left to `lcr history`
    nights: float = inf
    disk_bytes: float = inf
    night_bytes: float = inf
    last_deal_bytes: float = inf  # less, so that the last game has room to end
    settling_bytes: float = inf  # more, for amendments and ticks once it has ended
    people_a_night: float = inf  # since every view lists them
    seats_dealt_a_night: float = inf  # since an amendment adds them all up again

    loop_an_address: float = inf  # its share of the event loop's time
    requests: Rate | None = None
    requests_an_address: Rate | None = None
    wrong_codes: Rate | None = None
    wrong_codes_an_address: Rate | None = None
    wrong_codes_a_phone: Rate | None = None  # where a whole school may have one address
    tables_an_address: Rate | None = None
    work_a_phone: Rate | None = None  # at a table; also for its host, and for its reactions
    reactions_a_player: Rate | None = None


class Setup(NamedTuple):
    kind: str  # of its nights in the store; also its command, and its files' name
    code_length: int
    policy: Policy
    limits: Limits
    new_worker: Callable[[], Worker]
    not_the_owner: Message
    new_room: Callable[[str], Room] = Room  # from its code
    takes_on: tuple[str, ...] = ()  # the keepers whose unfinished nights can be played on here
    front: Json | None = None  # what its front page says, if it has one
    pocket: Path | None = None  # the built pocket edition, if it serves that too

    @property
    def is_public(self) -> bool:
        """Anyone may start a table, from the front page."""
        return self.front is not None
