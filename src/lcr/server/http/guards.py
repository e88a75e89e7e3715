"""What every request must pass, and the headers that every response carries."""

import asyncio
import re
from functools import partial

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lcr.core.wording.message import say
from lcr.hosting.refusals import Forbidden, NotFound, Refusal, TooLarge, TooSlow
from lcr.server.http import pocket
from lcr.server.http.refusing import NO_SUCH_PAGE, refuse
from lcr.server.http.site import Site
from lcr.server.http.stream import Line
from lcr.server.party.addresses import is_ip

BODY_BYTES = 4096
HALLS, HALL_BYTES = "/api/halls", 65_536  # a new hall comes with its list of names
BODY_SECONDS = 10

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
# The pocket edition also has workers, a manifest and WebAssembly.
_POCKETS_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_USUAL, _POCKETS = (
    [(name.lower().encode(), value.encode()) for name, value in headers.items()]
    for headers in (_HEADERS, _HEADERS | {"Content-Security-Policy": _POCKETS_POLICY})
)
_HOST = re.compile(r"(?:\[([^\]]+)\]|([^:]+))(?::\d+)?")


class Guards:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self._app, self._site = app, site
        self._names, self._url = site.addresses.names(), site.addresses.url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = b"no-store" if scope["path"].startswith("/api/") else b"no-cache"
                guards = _POCKETS if scope["path"].startswith(pocket.PATH) else _USUAL
                message["headers"] = [*message["headers"], *guards, (b"cache-control", caching)]
            await send(message)

        request = Request(scope, receive)
        try:
            self._check_site(request.headers)
            if "\0" in scope["path"]:  # an older Starlette fails on looking for such a file
                raise NotFound(NO_SUCH_PAGE)
            body = await _read_body(request)
        except ClientDisconnect:
            return None
        except Refusal as refusal:
            is_a_visit = "text/html" in request.headers.get("Accept", "")
            response = refuse(refusal, request, {"Connection": "close"}, as_text=is_a_visit)
            return await response(scope, receive, send_guarded)

        unread = [body]

        async def receive_again() -> Message:
            return {"type": "http.request", "body": unread.pop()} if unread else await receive()

        address = self._site.address(request)
        in_turn = partial(self._site.venue.meter.turns.run, address=address)
        state = {"address": address, "body": body, "line": Line(send, in_turn)}
        # In a copy, since `send` holds the scope, and a circle would wait for the collector.
        return await in_turn(self._app({**scope, "state": state}, receive_again, send_guarded))

    def _check_site(self, headers: Headers) -> None:
        """Another site can point a name of its own at this server, but not a bare IP address."""
        host = headers.get("host", "").lower()
        parts = _HOST.fullmatch(host)
        name = (parts[1] or parts[2]) if parts else ""
        if not (name in self._names or is_ip(name)):
            raise Forbidden(
                say("This server does not go by that name: open the address that it printed.")
            )
        origin = headers.get("origin")
        if origin is not None and origin.lower() not in (f"http://{host}", self._url):
            raise Forbidden(say("Another site cannot use this server: open the table's own page."))


async def _read_body(request: Request) -> bytes:
    most = HALL_BYTES if request.scope["path"] in (HALLS, f"{HALLS}/plan") else BODY_BYTES
    _check_size(int(request.headers.get("content-length", 0)), most)
    body = b""
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                _check_size(len(body), most)
    except TimeoutError:
        raise TooSlow(say("That request never finished arriving: send it again.")) from None
    return body


def _check_size(size: int, most: int) -> None:
    if size > most:
        raise TooLarge(say("That request is over {most} bytes: send less.", most=most))
