"""One screen's stream of server-sent events. Each is the whole view, so none can be missed."""

import asyncio
import json
from collections.abc import AsyncIterator

from sse_starlette import EventSourceResponse

from lcr.core.errors import LCRError
from lcr.party import view
from lcr.party.house import House
from lcr.party.keys import Caller
from lcr.party.table import Table

HEARTBEAT_SECONDS = 5  # the pages reconnect after missing two


def stream(house: House, table: Table, caller: Caller, news: asyncio.Event) -> EventSourceResponse:
    def draw() -> str:
        table.forecast.follow(table.night, table.room.chances)  # so, only where someone is looking
        return json.dumps(view.of_table(house, table), separators=(",", ":"))

    async def views() -> AsyncIterator[bytes]:
        while True:
            await _next_news(house, table, news)
            try:
                shared = table.audience.view(draw)
            except LCRError:  # the store has failed: on reconnecting, the page is told how
                return
            you = json.dumps(view.of_caller(house, table, caller))
            yield f'data: {{"you":{you},"table":{shared}}}\n\n'.encode()

    table.audience.view(draw)  # while a refusal can still be sent as one
    return EventSourceResponse(views(), ping=HEARTBEAT_SECONDS, sep="\n")


async def _next_news(house: House, table: Table, news: asyncio.Event) -> None:
    """Nothing announces that the laptop has changed networks, so a quiet table looks."""
    addresses = house.addresses.all()
    while not news.is_set():
        try:
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                await news.wait()
        except TimeoutError:
            if house.addresses.all() != addresses:
                table.audience.tell()
    news.clear()
