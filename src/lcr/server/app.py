"""The web application: routes, pages and guards put together."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles

from lcr.core.errors import LCRError
from lcr.core.wording.english import shown
from lcr.hosting.refusals import Refusal, refuse
from lcr.server import explore, pages, routes
from lcr.server.guards import Guards
from lcr.server.tables import House
from lcr.store.troubles import StoreError


def create_app(house: House) -> FastAPI:
    # No /docs, which would load from a CDN. `app.openapi()` still gives the schema.
    app = FastAPI(title="lcr party", openapi_url=None)
    app.state.house, app.state.desk = house, explore.Desk()
    app.include_router(routes.router)
    app.include_router(explore.router)
    app.include_router(pages.router)
    app.mount("/static", StaticFiles(directory=pages.STATIC))
    app.add_middleware(Guards, addresses=house.addresses)
    for kind in (LCRError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _explain)
    return app


async def _explain(request: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            return refuse(error.status, error)
        case StoreError():
            return refuse(503, error)
        case HTTPException():
            sentence = f"{error.detail}: check the address and the request."
            return refuse(error.status_code, sentence, error.headers)
        case RequestValidationError():
            # FastAPI's own answer repeats the input, and fails on NaN or a lone surrogate.
            fault = error.errors()[0]
            field, reason = shown(fault["loc"][-1]), shown(fault["msg"], 120)
            return refuse(422, f"The request's '{field}' cannot be used ({reason}): correct it.")
    return refuse(400, error)
