"""The web application: routes, pages and guards put together."""

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles

from lcr.server import explore, pages, routes
from lcr.server.guards import Guards
from lcr.server.refusing import REFUSED, refuse
from lcr.server.venue import Venue


def create_app(venue: Venue) -> FastAPI:
    # No /docs, which would load from a CDN. `app.openapi()` still gives the schema.
    app = FastAPI(title="lcr party", openapi_url=None)
    app.state.venue, app.state.desk = venue, explore.Desk()
    app.include_router(routes.router)
    app.include_router(explore.router)
    app.include_router(pages.router)
    app.mount("/static", StaticFiles(directory=pages.STATIC))
    app.add_middleware(Guards, addresses=venue.addresses)
    for kind in REFUSED:
        app.add_exception_handler(kind, _refuse)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    is_missing = isinstance(error, HTTPException) and error.status_code == 404
    return (is_missing and pages.instead_of_missing(request)) or refuse(error)
