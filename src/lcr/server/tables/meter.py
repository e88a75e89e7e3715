"""What each address, phone and table has used, against a server's limits."""

import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

from lcr.core.wording.message import say
from lcr.hosting.caller import Caller
from lcr.hosting.refusals import TooMany
from lcr.hosting.table import Table
from lcr.server.tables.quota import Quota
from lcr.server.tables.setup import Limits
from lcr.server.tables.turns import Turns

BUSY = say("The server is very busy: try again in a moment.")
_WORK_SECONDS = 0.005  # a command counts again for each of these that it takes
_WORK_SCREENS = 10  # and again for each of these that must be told


class Meter:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self.turns = Turns(limits.loop_an_address)
        self.new_tables = Quota(limits.tables_an_address)
        self._requests = Quota(limits.requests)
        self._requests_from = Quota(limits.requests_an_address)
        self._guesses = Quota(limits.wrong_codes)
        self._guesses_from = Quota(limits.wrong_codes_an_address)
        self._guesses_by = Quota(limits.wrong_codes_a_phone)
        self._work = Quota(limits.work_a_phone)
        self._reactions = Quota(limits.reactions_a_player)
        self._streams = Counter[Hashable]()

    def charge_request(self, address: str, is_known: bool = False) -> None:
        """Hosts and players count apart, so that a stranger beside them cannot stop their game."""
        self._requests_from.take((address, is_known))
        self._requests.take(is_known)

    def check_guesses(self, address: str, token: str | None, is_neighbour: bool) -> None:
        """A neighbour asks for a table that their address is already at."""
        self._guesses_by.check((address, token))
        if is_neighbour and self._limits.wrong_codes_a_phone:
            return
        self._guesses_from.check(address)
        if self._guesses_from.used(address):  # so that others' guessing turns no new guest away
            self._guesses.check()

    def charge_wrong_guess(self, address: str, token: str | None) -> None:
        self._guesses_by.spend((address, token))
        self._guesses_from.spend(address)
        self._guesses.spend()

    @contextmanager
    def charging_work(
        self, table: Table, caller: Caller, address: str, share: str = ""
    ) -> Iterator[None]:
        """By its cost, obeyed or refused. Nobody spends another's share."""
        payer = table.room.code, share or ("host" if caller.host else caller.phone or address)
        self._work.check(payer)
        began, told = time.thread_time(), 0
        try:
            yield
            told = len(table.audience) // _WORK_SCREENS
        finally:
            self._work.spend(payer, 1 + told + int((time.thread_time() - began) / _WORK_SECONDS))

    def charging_reaction(
        self, table: Table, caller: Caller, address: str
    ) -> AbstractContextManager[None]:
        """Reactions have a share of their own, so that no amount of cheering holds up a roll."""
        if not table.may("react", caller):
            return self.charging_work(table, caller, address)
        self._reactions.take((table.room.code, caller.phone))
        return self.charging_work(table, caller, address, "reactions")

    @contextmanager
    def charging_stream(self, table: Table, caller: Caller, address: str) -> Iterator[None]:
        place = self.charging_screen(table.room.code, caller, address, table.may("roll", caller))
        with ExitStack() as held:
            with self.charging_work(table, caller, address):  # every other screen is told of it
                held.enter_context(place)
            yield

    @contextmanager
    def charging_screen(
        self, code: str, caller: Caller, address: str, is_playing: bool
    ) -> Iterator[None]:
        """Of a table, or of a hall's board."""
        limits, streams = self._limits, self._streams
        own = code, "host" if caller.host else "phone", caller.phone or address
        # Each count that this screen is in, with its limit.
        wide: dict[Hashable, float] = {None: limits.streams, address: limits.streams_an_address}
        here: dict[Hashable, float] = {
            (code,): limits.streams_a_table,
            (code, "from", address): limits.streams_an_address_a_table,
            own: limits.streams_an_address_a_table if caller.host else limits.streams_a_phone,
        }
        if not is_playing:
            here[code, "onlookers"] = limits.onlookers_a_table
            here[code, "onlookers", address] = limits.onlookers_an_address_a_table
        if streams[None] >= limits.streams:
            raise TooMany(BUSY)
        is_sure_of_place = is_playing and not streams[own]
        held_to = wide if is_sure_of_place else wide | here
        if any(streams[count] >= most for count, most in held_to.items()):
            raise TooMany(say("Too many screens are open: close one, and try again."))
        counts = [*wide, *here]
        streams.update(counts)
        try:
            yield
        finally:
            streams.subtract(counts)
            for count in counts:
                if not streams[count]:
                    del streams[count]
