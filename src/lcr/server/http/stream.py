"""One screen's stream of server-sent events. Each is the whole view, so none can be missed."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from pydantic_core import to_json
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from lcr.core.errors import LCRError
from lcr.hosting.caller import Caller
from lcr.server.http.site import Site
from lcr.server.tables.beats import Bell
from lcr.server.tables.venue import Entry

HEARTBEAT_SECONDS = 5  # of silence; the pages reconnect after missing two
# Some versions of Safari hold a piece of a response until the next one comes (WebKit bug 322545).
# So the last view of a burst is followed by a comment, and no roll waits for a heartbeat.
NUDGE_SECONDS = 0.1
# That doubles the writes, so other engines are spared it. On an iPhone, no browser has these names.
_NOT_WEBKIT = re.compile("Chrome/|Firefox/")


class Line(NamedTuple):
    """A request's connection, without the web framework's layers round it."""

    send: Send
    in_turn: Callable[[Awaitable[None]], Awaitable[None]]  # runs work in its address's share


class Stream(Response):
    """Thousands are open at once, so each is one small loop, and writes only when it must."""

    media_type = "text/event-stream"

    def __init__(self, site: Site, entry: Entry, caller: Caller, news: Bell) -> None:
        self.status_code, self.background = 200, None
        self.init_headers({"X-Accel-Buffering": "no"})  # or nginx would hold the views back
        self._site, self._entry, self._caller, self._news = site, entry, caller, news
        self._addresses = site.addresses.all()
        entry.table.audience.view(self._draw)  # while a refusal can still be sent as one

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        line: Line = scope["state"]["line"]

        async def follow() -> None:
            await line.in_turn(self._follow(scope, receive, line.send))

        await asyncio.create_task(follow())  # or each view would wake twenty callers on its way

    async def _follow(self, scope: Scope, receive: Receive, send: Send) -> None:
        hung_up = asyncio.create_task(_hanging_up(receive))
        hung_up.add_done_callback(lambda _: self._news.ring())
        needs_nudges = not _NOT_WEBKIT.search(Headers(scope=scope).get("User-Agent", ""))
        try:
            owes_nudge = False
            while True:
                has_news = await self._news.wait(NUDGE_SECONDS if owes_nudge else HEARTBEAT_SECONDS)
                if hung_up.done():
                    return None
                if has_news and not self._entry.table.may("watch", self._caller):
                    return await send({"type": "http.response.body", "body": self._view(b"null")})
                if has_news:
                    piece = self._view(self._entry.table.audience.view(self._draw))
                else:
                    piece = b": nudge\n\n" if owes_nudge else self._heartbeat()
                owes_nudge = has_news and needs_nudges
                await send({"type": "http.response.body", "body": piece, "more_body": True})
                del piece  # or every screen would hold a view of its own
        except LCRError:  # the store has failed: on reconnecting, the page is told how
            await send({"type": "http.response.body"})
        finally:
            hung_up.cancel()

    def _draw(self) -> bytes:
        return to_json(self._site.view(self._entry))

    def _view(self, shared: bytes) -> bytes:
        you = to_json(self._site.own_view(self._entry, self._caller))
        return b'data: {"you":%s,"table":%s}\n\n' % (you, shared)

    def _heartbeat(self) -> bytes:
        """Nothing announces that the laptop has changed networks, so this is when to look."""
        before, self._addresses = self._addresses, self._site.addresses.all()
        if self._addresses != before:
            self._entry.table.audience.tell()
        return b": heartbeat\n\n"


async def _hanging_up(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
