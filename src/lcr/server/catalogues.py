"""What the server says in a request's language, and the catalogues that its pages load."""

import zlib

from fastapi import APIRouter, HTTPException, Request
from starlette.responses import HTMLResponse, Response

from lcr.core.wording.message import Message
from lcr.locale import for_pages
from lcr.locale.languages import Language, asked_for

router = APIRouter(include_in_schema=False)


@router.get("/static/locale/{name}.js")
def catalogue(name: str, request: Request) -> Response:
    """Not async, so that no game waits while a catalogue is first read."""
    if not (module := for_pages.module(name)):
        raise HTTPException(404)
    version = {"ETag": f'"{zlib.crc32(module.encode())}"'}
    if request.headers.get("If-None-Match") == version["ETag"]:
        return Response(None, 304, version)
    return Response(module, 200, version, "text/javascript")


def translated(message: Message, request: Request) -> str:
    language = _language_of(request)
    return language.say(message) if language else str(message)


def translated_page(html: str, request: Request, status: int = 200) -> Response:
    """The HTML has only one sentence. Its script says the rest."""
    if language := _language_of(request):
        html = html.replace(for_pages.FALLBACK, for_pages.fallback(language))
    return HTMLResponse(html, status, {"Vary": "Accept-Language"})


def _language_of(request: Request) -> Language | None:
    return asked_for(request.headers.get("Accept-Language", ""))
