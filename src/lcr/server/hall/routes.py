"""The HTTP interface of halls."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated, NamedTuple
from weakref import WeakValueDictionary

from fastapi import APIRouter, Depends, Request, Response
from pydantic_core import to_json
from starlette.responses import StreamingResponse

from lcr.core.errors import LCRError
from lcr.hosting.caller import Caller
from lcr.hosting.commands.reading import read_fields
from lcr.hosting.hall import Opening
from lcr.hosting.view import Json
from lcr.server.hall.board import DRAW_SECONDS, Board
from lcr.server.hall.hall import Hall, open_hall
from lcr.server.hall.seats import seats_csv
from lcr.server.http.guards import HALLS
from lcr.server.http.routes import Key, Token, check_token, read_body
from lcr.server.http.site import Site, site_of
from lcr.server.http.stream import HEARTBEAT_SECONDS
from lcr.server.tables.turns import in_parts

router = APIRouter(prefix=HALLS)

InUse = WeakValueDictionary[str, Board]  # by code; each lasts while a request holds it


class Visit(NamedTuple):
    site: Site
    board: Board
    caller: Caller
    address: str

    @property
    def hall(self) -> Hall:
        return self.board.hall

    @property
    def you(self) -> Json:
        you = self.hall.own_view(self.caller)
        if you["host"]:
            you["host"] |= self.site.hosting(self.hall.entries[0], self.hall.code)
        return you


async def _visit(request: Request, code: str, key: Key = None, token: Token = None) -> Visit:
    check_token(token)
    site, address, code = site_of(request), request.state.address, code.upper()
    await site.venue.catch_up()
    door, caller = site.venue.enter_hall(code, key, token, address)
    site.venue.meter.charge_request(address, door.table.knows(caller))
    boards: InUse = request.app.state.halls
    return Visit(site, boards.setdefault(code, Board(site, code, address)), caller, address)


Visiting = Annotated[Visit, Depends(_visit)]


async def _watcher(visit: Visiting) -> Visit:
    visit.hall.allow("watch", visit.caller)
    return visit


Watching = Annotated[Visit, Depends(_watcher)]


async def _screen(visit: Watching) -> AsyncIterator[Visit]:
    """Holds its place until the response ends, however it ends."""
    meter, caller = visit.site.venue.meter, visit.caller
    with meter.charging_screen(visit.hall.code, caller, visit.address, is_playing=caller.host):
        yield visit


def _json(answer: object) -> Response:
    """FastAPI's own encoding would take ten times as long."""
    return Response(to_json(answer), media_type="application/json")


@router.post("", status_code=201)
async def open_a_hall(request: Request, key: Key = None) -> Json:
    site = site_of(request)
    address = site.charge(request)
    await site.venue.catch_up()
    entries = await open_hall(site.venue, read_body(request), key, address)
    return {
        "code": entries[0].table.room.hall,
        "key": entries[0].key,
        "tables": [entry.code for entry in entries],
    }


@router.post("/plan", include_in_schema=False)
async def plan_a_hall(request: Request, key: Key = None) -> Response:
    site = site_of(request)
    site.venue.check_may_open(key, site.charge(request))
    return _json(read_fields(Opening, read_body(request)).plan())


@router.get("/{code}")
async def read_board(visit: Watching) -> Response:
    return _json(await visit.board.view() | {"you": visit.you})


@router.get("/{code}/door")
async def read_door(visit: Watching) -> Response:
    return _json(visit.hall.door() | {"you": visit.you})


@router.post("/{code}/commands")
async def obey(visit: Visiting, request: Request) -> Response:
    await visit.hall.obey(read_body(request), visit.caller, visit.address)
    return _json(visit.you)


@router.get("/{code}/cards")
async def give_cards(visit: Visiting) -> Response:
    visit.hall.allow("hall", visit.caller)
    cards = (
        {"code": entry.code, "number": entry.table.room.number, "final": entry.table.room.final}
        | {"names": visit.hall.summary(entry).seated, **visit.site.card(entry)}
        for entry in visit.hall.open
    )
    return _json(await in_parts(cards))


@router.get("/{code}/seats.csv")
async def give_seats(visit: Watching, decimal_comma: bool = False) -> Response:
    text = seats_csv((await visit.board.judged_view())["seats"], decimal_comma)
    return Response("\ufeff" + text, media_type="text/csv")


@router.get("/{code}/events")
async def watch(visit: Annotated[Visit, Depends(_screen)]) -> Response:
    await visit.board.drawing()  # while a refusal can still be sent as one
    headers = {"X-Accel-Buffering": "no"}  # or nginx would hold the views back
    return StreamingResponse(_events(visit), headers=headers, media_type="text/event-stream")


async def _events(visit: Visit) -> AsyncIterator[bytes]:
    """It looks at every tick. The first heartbeat after a view does for a table's nudge too."""
    shown, quiet_ticks = b"", 0
    with suppress(LCRError):  # it has expired, or the store has failed: reconnecting will say which
        while True:
            if (drawing := await visit.board.drawing()) is not shown:
                shown, quiet_ticks = drawing, 0
                may_watch = visit.hall.may("watch", visit.caller)
                hall = drawing if may_watch else b"null"
                yield b'data: {"you":%s,"hall":%s}\n\n' % (to_json(visit.you), hall)
                if not may_watch:
                    return
            elif quiet_ticks % round(HEARTBEAT_SECONDS / DRAW_SECONDS) == 1:
                yield b": heartbeat\n\n"
            await asyncio.sleep(DRAW_SECONDS)
            quiet_ticks += 1
