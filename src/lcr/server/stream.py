"""One screen's stream of server-sent events. Each is the whole view, so none can be missed."""

import asyncio
import json
from collections.abc import AsyncIterator
from typing import Any

from sse_starlette import EventSourceResponse, ServerSentEvent

from lcr.core.errors import LCRError
from lcr.hosting.caller import Caller
from lcr.server.storage import StoredTable
from lcr.server.venue import Venue

HEARTBEAT_SECONDS = 5  # the pages reconnect after missing two
# Some versions of Safari hold a piece of a response until the next one comes (WebKit bug 322545).
# So the last view of a burst is followed by a comment, and no roll waits for a heartbeat.
NUDGE_SECONDS = 0.1


def stream(
    venue: Venue[Any], table: StoredTable, caller: Caller, news: asyncio.Event
) -> EventSourceResponse:
    def draw() -> str:
        return json.dumps(venue.view(table), separators=(",", ":"))

    async def views() -> AsyncIterator[bytes]:
        while await news.wait():
            news.clear()
            try:
                shared = table.audience.view(draw)
            except LCRError:  # the store has failed: on reconnecting, the page is told how
                return
            you = json.dumps(venue.own_view(table, caller))
            yield f'data: {{"you":{you},"table":{shared}}}\n\n'.encode()
            try:
                async with asyncio.timeout(NUDGE_SECONDS):
                    await news.wait()
            except TimeoutError:
                yield b": nudge\n\n"

    addresses = venue.addresses.all()

    def heartbeat() -> ServerSentEvent:
        """Nothing announces that the laptop has changed networks, so this is when to look."""
        nonlocal addresses
        if addresses != (addresses := venue.addresses.all()):
            table.audience.tell()
        return ServerSentEvent(comment="heartbeat", sep="\n")

    table.audience.view(draw)  # while a refusal can still be sent as one
    return EventSourceResponse(views(), ping=HEARTBEAT_SECONDS, ping_message_factory=heartbeat)
