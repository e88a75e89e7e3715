"""The HTTP interface of the tables: views down a stream, commands up by POST.

Every function here is async, so that FastAPI keeps it on the event loop, where the tables live.
"""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated, Any, NamedTuple

from fastapi import APIRouter, Body, Depends, Header, Query, Request, Response

from lcr.hosting.caller import Caller
from lcr.hosting.view import Json
from lcr.server.schema import AnyCommand
from lcr.server.storage import StoredTable
from lcr.server.stream import Stream
from lcr.server.venue import Venue

router = APIRouter(prefix="/api/tables")

Key = Annotated[str | None, Header(alias="LCR-Key")]
Token = Annotated[str | None, Header(alias="LCR-Phone", min_length=32, max_length=128)]


class Visit(NamedTuple):
    venue: Venue[Any]
    table: StoredTable
    caller: Caller
    address: str


async def _own_venue(request: Request, key: Key = None) -> Venue[Any]:
    venue: Venue[Any] = request.app.state.venue
    venue.hear(request)
    venue.check_key(key)
    return venue


async def _visit(
    request: Request, code: str, key: Key = None, token: Token = None
) -> AsyncIterator[Visit]:
    venue: Venue[Any] = request.app.state.venue
    address = venue.hear(request)
    table, caller = venue.enter(code, key, token, address)
    try:
        await table.wake()
        yield Visit(venue, table, caller, address)
    finally:
        table.rest()


OwnVenue = Annotated[Venue[Any], Depends(_own_venue)]
Visiting = Annotated[Visit, Depends(_visit)]


async def _news(visit: Visiting) -> AsyncIterator[asyncio.Event]:
    """Holds a place in the audience until the response ends, however it ends."""
    news = asyncio.Event()
    with visit.venue.admit(visit.table, visit.caller, visit.address, news.set):
        yield news


@router.get("")
async def list_tables(venue: OwnVenue) -> list[Json]:
    return [
        {
            "code": code,
            "started": stored.started.isoformat(),
            "players": venue.names_at(code, stored),
            "games": stored.games,
            "counted": stored.counted,
            "closed": stored.closed,
        }
        for code, stored in venue.nights()
    ]


@router.post("", status_code=201)
async def open_table(request: Request, key: Key = None) -> Json:
    venue: Venue[Any] = request.app.state.venue
    return venue.start_table(key, venue.hear(request))


@router.get("/{code}/events")
async def watch(visit: Visiting, news: Annotated[asyncio.Event, Depends(_news)]) -> Response:
    return Stream(visit.venue, visit.table, visit.caller, news)


@router.post("/{code}/commands")
async def obey(visit: Visiting, command: Annotated[AnyCommand, Body(discriminator="do")]) -> Json:
    """Answers once the command is on disk."""
    return visit.table.obey(command.model_dump(), visit.caller)


@router.get("/{code}/hint")
async def hint(visit: Visiting) -> Json:
    move = visit.table.wild_to_hint_at(visit.caller)
    return await visit.venue.odds.hint(visit.table.night.games[-1], move)


@router.get("/{code}/rulebook")
async def read_rulebook(visit: Visiting, playing: bool = False) -> Json:
    """Of the next game, or with `playing`, of the latest."""
    return visit.table.rulebook(playing)


@router.get("/{code}/games")
async def list_games(
    visit: Visiting, before: Annotated[int | None, Query(ge=1)] = None
) -> list[Json]:
    return visit.table.games(before)


@router.post("/{code}/games/{number}/receipt")
async def give_receipt(visit: Visiting, number: int) -> Json:
    """A POST, because nothing in a game can be undone once its secret is out."""
    return visit.table.receipt(number, visit.caller)
