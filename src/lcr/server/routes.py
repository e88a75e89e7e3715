"""The HTTP interface of the tables: views down a stream, commands up by POST.

Every function here is async, so that FastAPI keeps it on the event loop, where the tables live.
"""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Body, Depends, Header, Query, Request, Response

from lcr.hosting import view
from lcr.hosting.commands import AnyCommand
from lcr.hosting.commands.base import Scene
from lcr.hosting.hints import give_hint
from lcr.hosting.refusals import Forbidden
from lcr.hosting.rulebook import rulebook
from lcr.hosting.table import Table
from lcr.server.keys import Caller
from lcr.server.stream import stream
from lcr.server.tables import House

router = APIRouter(prefix="/api/tables")

Key = Annotated[str | None, Header(alias="LCR-Key")]
Token = Annotated[str | None, Header(alias="LCR-Phone", min_length=32, max_length=128)]


class Visit(NamedTuple):
    house: House
    table: Table
    caller: Caller


async def _own_house(request: Request, key: Key = None) -> House:
    house: House = request.app.state.house
    house.check_key(key)
    return house


async def _visit(
    request: Request, code: str, key: Key = None, token: Token = None
) -> AsyncIterator[Visit]:
    house: House = request.app.state.house
    table, caller = house.enter(code, key, token, request.client.host if request.client else "")
    try:
        yield Visit(house, table, caller)
    finally:
        table.rest()


OwnHouse = Annotated[House, Depends(_own_house)]
Visiting = Annotated[Visit, Depends(_visit)]


async def _news(visit: Visiting) -> AsyncIterator[asyncio.Event]:
    """Holds a place in the audience until the response ends, however it ends."""
    visit.house.check_space(visit.table, visit.caller)
    with visit.table.audience.admit(visit.caller) as news:
        yield news


@router.get("")
async def list_tables(house: OwnHouse) -> list[view.Json]:
    return view.of_nights(house)


@router.post("", status_code=201)
async def open_table(house: OwnHouse) -> view.Json:
    return {"code": house.open_table()}


@router.get("/{code}/events")
async def watch(visit: Visiting, news: Annotated[asyncio.Event, Depends(_news)]) -> Response:
    return stream(*visit, news)


@router.post("/{code}/commands")
async def obey(
    visit: Visiting, command: Annotated[AnyCommand, Body(discriminator="do")]
) -> view.Json:
    """Answers once the command is on disk."""
    visit.table.obey(command, visit.caller)
    return {"version": len(visit.table.night.events)}


@router.get("/{code}/hint")
async def hint(visit: Visiting) -> view.Json:
    house, table, caller = visit
    return await give_hint(Scene(table.night, table.room, caller), house.advisor)


@router.get("/{code}/rulebook")
async def read_rulebook(visit: Visiting, playing: bool = False) -> view.Json:
    """Of the next game, or with `playing`, of the latest."""
    night = visit.table.night
    return rulebook(night.game.rules if playing and night.game else night.rules)


@router.get("/{code}/games")
async def list_games(
    visit: Visiting, before: Annotated[int | None, Query(ge=1)] = None
) -> list[view.Json]:
    return view.of_games(visit.table.night, before)


@router.post("/{code}/games/{number}/receipt")
async def give_receipt(visit: Visiting, number: int) -> view.Json:
    """A POST, because nothing in a game can be undone once its secret is out."""
    if not visit.table.knows(visit.caller):
        raise Forbidden("Receipts are for the players and the host: ask one of them.")
    return visit.table.receipt(number)
