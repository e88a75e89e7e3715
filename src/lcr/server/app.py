"""The web application: routes, pages and guards put together."""

from functools import partial

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.routing import Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from lcr.core.errors import LCRError
from lcr.server.explore import routes as explore
from lcr.server.hall import routes as hall
from lcr.server.http import assets, pages, pocket, regulars, routes
from lcr.server.http.guards import Guards
from lcr.server.http.refusing import REFUSED, refuse
from lcr.server.http.site import Site

_COMMANDS = Route(routes.COMMANDS, routes.obey, methods=["POST"])


def create_app(site: Site) -> ASGIApp:
    return Guards(partial(_dispatch, create_api(site)), site)


def create_api(site: Site) -> FastAPI:
    setup = site.venue.setup
    # No /docs, which would load from a CDN. `app.openapi()` still gives the schema.
    app = FastAPI(title=f"lcr {setup.kind}", openapi_url=None)
    app.state.site = site
    app.state.halls = hall.InUse()
    app.state.pages = pages.Pages(setup, site.addresses)
    app.router.routes.append(_COMMANDS)  # for any other method, which it refuses
    own = [routes.public_router] if setup.is_public else [routes.party_router, regulars.router]
    for router in (routes.router, hall.router, explore.router, assets.router, *own):
        app.router.routes += router.routes  # `include_router` would build each one again
    app.mount("/static", StaticFiles(directory=pages.STATIC))
    if setup.pocket:
        pocket.mount(app, setup.pocket)
    for kind in REFUSED:
        app.add_exception_handler(kind, _refuse)
    return app


async def _dispatch(api: FastAPI, scope: Scope, receive: Receive, send: Send) -> None:
    """Nearly every request is a table's command, which needs none of FastAPI's layers."""
    if not (scope["method"] == "POST" and (path := _COMMANDS.path_regex.match(scope["path"]))):
        return await api(scope, receive, send)
    request = Request({**scope, "app": api, "path_params": path.groupdict()})
    try:
        response = await routes.obey(request)
    except LCRError as error:
        response = refuse(error, request)
    return await response(scope, receive, send)


async def _refuse(request: Request, error: Exception) -> Response:
    is_missing = isinstance(error, HTTPException) and error.status_code == 404
    return (is_missing and request.app.state.pages.at(request)) or refuse(error, request)
