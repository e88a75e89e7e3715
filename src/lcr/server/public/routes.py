"""The routes that only a public server has."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict

from lcr.hosting.view import Json
from lcr.server.public.table import PublicTable, Reaction
from lcr.server.routes import Visit, Visiting

router = APIRouter()


class Reacting(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")
    reaction: Reaction


def _table(visit: Visit) -> PublicTable:
    assert isinstance(visit.table, PublicTable)
    return visit.table


@router.get("/healthz")
async def health(request: Request) -> Json:
    """503 if the database cannot be read."""
    request.app.state.venue.check_health()
    return {"status": "ok"}


@router.post("/api/tables/{code}/reactions")
async def react(visit: Visiting, sent: Reacting) -> Json:
    _table(visit).react(sent.reaction, visit.caller)
    return {}


@router.post("/api/tables/{code}/take-over")
async def take_over(visit: Visiting) -> Json:
    _table(visit).take_over(visit.caller)
    return {}


@router.post("/api/tables/{code}/night")
async def save_night(visit: Visiting) -> Response:
    """A POST, because nothing in a game can be undone once its secret is out."""
    return Response(_table(visit).saved(visit.caller), media_type="application/json")
