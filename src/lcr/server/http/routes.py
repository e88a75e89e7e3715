"""The HTTP interface of the tables: views down a stream, commands up by POST.

Every function here is async, so that FastAPI keeps it on the event loop, where the tables live.
"""

import json
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from typing import Annotated, NamedTuple, TypeVar

from fastapi import APIRouter, Depends, Header, Query, Request, Response
from pydantic_core import to_json

from lcr.hosting.caller import Caller
from lcr.hosting.commands.play import Deal, Roll
from lcr.hosting.commands.reading import unusable
from lcr.hosting.commands.remote import React, TakeOver
from lcr.hosting.refusals import NOT_UNDERSTOOD, Malformed, NotStored
from lcr.hosting.table import Table
from lcr.hosting.view import Json
from lcr.server.http.site import Site, site_of
from lcr.server.http.stream import Stream
from lcr.server.tables.batches import Tap
from lcr.server.tables.beats import Bell
from lcr.server.tables.turns import in_parts
from lcr.server.tables.venue import Entry, Venue
from lcr.store.nights import StoredNight
from lcr.store.troubles import Overtaken

router = APIRouter(prefix="/api/tables")
party_router = APIRouter(prefix="/api/nights")  # what only `lcr party` has
public_router = APIRouter()  # what only `lcr serve` has

T = TypeVar("T")

COMMANDS = "/api/tables/{code}/commands"
_JSON = "application/json"
_TOKEN_LENGTHS = range(32, 129)

Key = Annotated[str | None, Header(alias="LCR-Key")]
Token = Annotated[str | None, Header(alias="LCR-Phone")]


class Visit(NamedTuple):
    site: Site
    entry: Entry
    table: Table
    caller: Caller
    address: str

    async def obey(self, sent: Json) -> Json:
        answer = await self._in_order(partial(self._obey, sent))
        await self.site.venue.pass_on(self.entry, sent)
        return answer

    async def _obey(self, sent: Json) -> Json:
        venue, do = self.site.venue, sent.get("do")
        if do in (Roll.do, Deal.do):  # which are most taps, and change nothing at another table
            return await venue.batches.obey(Tap(self.table, sent, self.caller, self.address))
        charging = venue.meter.charging_reaction if do == React.do else venue.meter.charging_work
        with charging(self.table, self.caller, self.address):
            return self.table.obey(sent, self.caller)

    async def write(self, deed: Callable[[], T]) -> T:
        """Do something else that may be stored."""

        async def charged() -> T:
            with self.site.venue.meter.charging_work(self.table, self.caller, self.address):
                return deed()

        return await self._in_order(charged)

    async def _in_order(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """If another process got in first, it is done after that."""
        try:
            return await attempt()
        except NotStored as refusal:
            if not isinstance(refusal.__cause__, Overtaken):
                raise
        await self.site.venue.catch_up()
        await self.site.venue.load(self.entry)
        return await attempt()


def check_token(token: str | None) -> None:
    if token is not None and len(token) not in _TOKEN_LENGTHS:
        raise Malformed(unusable("LCR-Phone"))


async def _visit(request: Request, code: str, key: Key = None, token: Token = None) -> Visit:
    check_token(token)
    site, address = site_of(request), request.state.address
    await site.venue.catch_up()
    entry, caller = site.venue.enter(code, key, token, address)
    site.venue.meter.charge_request(address, entry.table.knows(caller))
    return Visit(site, entry, await site.venue.load(entry), caller, address)


Visiting = Annotated[Visit, Depends(_visit)]


async def _news(visit: Visiting) -> AsyncIterator[Bell]:
    """Holds a place in the audience until the response ends, however it ends."""
    news = Bell(visit.site.venue.beats)
    visit.table.welcome(visit.caller)
    if not visit.table.may("watch", visit.caller):  # it is sent one view, and takes no place
        news.ring()
        yield news
        return
    with (
        visit.site.venue.meter.charging_stream(visit.table, visit.caller, visit.address),
        visit.table.audience.admit(visit.caller, news.ring),
    ):
        yield news


def read_body(request: Request) -> Json:
    try:
        sent = json.loads(request.state.body)
    except (ValueError, RecursionError):
        sent = None
    if not isinstance(sent, dict):
        raise Malformed(NOT_UNDERSTOOD)
    return sent


async def _owned(request: Request, key: Key = None) -> Venue:
    site = site_of(request)
    site.charge(request)
    site.venue.check_key(key)
    await site.venue.catch_up()
    return site.venue


Owned = Annotated[Venue, Depends(_owned)]


def _listed(stored: StoredNight) -> Json:
    return {
        "started": stored.started.isoformat(),
        "players": list(dict.fromkeys([*stored.players, *stored.summary.seated])),
        "games": stored.games,
        "counted": stored.counted,
        "closed": stored.closed,
        "damaged": stored.damaged,
    }


@router.get("")
async def list_tables(venue: Owned) -> Response:
    listed = (
        to_json({"code": code, "hall": stored.settings.get("hall"), **_listed(stored)})
        for code, stored in venue.nights()
    )
    return Response(b"[%s]" % b",".join(await in_parts(listed)), media_type=_JSON)


@router.post("", status_code=201)
async def open_table(request: Request, key: Key = None) -> Json:
    site = site_of(request)
    address = site.charge(request)
    await site.venue.catch_up()
    entry = site.venue.open_table_for(key, address)
    own_key = {"key": entry.key} if site.venue.setup.is_public else {}
    return {"code": entry.code, **own_key}


@router.get("/{code}/events")
async def watch(visit: Visiting, news: Annotated[Bell, Depends(_news)]) -> Response:
    return Stream(visit.site, visit.entry, visit.caller, news)


async def obey(request: Request) -> Response:
    """Answers once the command is on disk."""
    await site_of(request).venue.keep_time()
    key, token = request.headers.get("LCR-Key"), request.headers.get("LCR-Phone")
    visit = await _visit(request, request.path_params["code"], key, token)
    return Response(to_json(await visit.obey(read_body(request))), media_type=_JSON)


@router.get("/{code}/hint")
async def hint(visit: Visiting) -> Json:
    venue, move = visit.site.venue, visit.table.wild_to_hint_at(visit.caller)
    game = visit.table.night.games[-1]
    async with venue.hints_desk.turn(visit.address):
        return await venue.odds.hint(game, move)


@router.get("/{code}/rulebook")
async def read_rulebook(visit: Visiting, playing: bool = False) -> Json:
    """Of the next game, or with `playing`, of the latest."""
    visit.table.allow("watch", visit.caller)
    return visit.table.rulebook(playing)


@router.get("/{code}/games")
async def list_games(
    visit: Visiting, before: Annotated[int | None, Query(ge=1)] = None
) -> list[Json]:
    visit.table.allow("watch", visit.caller)
    return visit.table.games(before)


@router.get("/{code}/seat-link")
async def give_seat_link(visit: Visiting, name: str = "") -> Json:
    """Once `offer` has made it."""
    with visit.site.venue.meter.charging_work(visit.table, visit.caller, visit.address):
        return visit.site.seat_link(visit.entry, visit.table.ticket(name, visit.caller))


@router.post("/{code}/games/{number}/receipt")
async def give_receipt(visit: Visiting, number: int) -> Json:
    """A POST, because nothing in a game can be undone once its secret is out."""
    return await visit.write(lambda: visit.table.receipt(number, visit.caller))


@router.post("/{code}/night")
async def give_dump(visit: Visiting) -> Response:
    """A POST, as a receipt is."""
    saved = await visit.write(lambda: visit.table.dump_in_parts(visit.caller))
    return Response("".join(await in_parts(saved)), media_type=_JSON)


@party_router.get("")
async def list_nights_from_elsewhere(venue: Owned) -> list[Json]:
    return [{"night": stored.id, **_listed(stored)} for stored in venue.offered()]


@party_router.post("/{night}/table")
async def play_on(venue: Owned, night: int) -> Json:
    return {"code": (await venue.play_on(night)).code}


@public_router.get("/healthz")
async def health(request: Request) -> Json:
    """503 if the database cannot be read."""
    venue = site_of(request).venue
    venue.store.of_kind(venue.setup.kind, 1)
    return {"status": "ok"}


@public_router.post("/api/tables/{code}/reactions")
async def react(visit: Visiting, request: Request) -> Json:
    await visit.obey(read_body(request) | {"do": React.do})
    return {}


@public_router.post("/api/tables/{code}/take-over")
async def take_over(visit: Visiting) -> Json:
    await visit.obey({"do": TakeOver.do})
    return {}
