"""One screen's stream of server-sent events. Each is the whole view, so none can be missed."""

import asyncio
import json
from collections.abc import AsyncIterator

from sse_starlette import EventSourceResponse, ServerSentEvent

from lcr.core.errors import LCRError
from lcr.hosting import view
from lcr.hosting.table import Table
from lcr.server.keys import Caller
from lcr.server.tables import House

HEARTBEAT_SECONDS = 5  # the pages reconnect after missing two


def stream(house: House, table: Table, caller: Caller, news: asyncio.Event) -> EventSourceResponse:
    def draw() -> str:
        table.forecast.follow(table.night, table.room.chances)  # so, only where someone is looking
        return json.dumps(view.of_table(house, table), separators=(",", ":"))

    async def views() -> AsyncIterator[bytes]:
        while await news.wait():
            news.clear()
            try:
                shared = table.audience.view(draw)
            except LCRError:  # the store has failed: on reconnecting, the page is told how
                return
            you = json.dumps(view.of_caller(house, table, caller))
            yield f'data: {{"you":{you},"table":{shared}}}\n\n'.encode()

    addresses = house.addresses.all()

    def heartbeat() -> ServerSentEvent:
        """Nothing announces that the laptop has changed networks, so this is when to look."""
        nonlocal addresses
        if addresses != (addresses := house.addresses.all()):
            table.audience.tell()
        return ServerSentEvent(comment="heartbeat", sep="\n")

    table.audience.view(draw)  # while a refusal can still be sent as one
    return EventSourceResponse(views(), ping=HEARTBEAT_SECONDS, ping_message_factory=heartbeat)
