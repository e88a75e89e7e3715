"""The addresses that people open. One page serves them all, and reads its own address."""

import mimetypes
import re
from pathlib import Path

from fastapi import APIRouter, Request
from starlette.convertors import StringConvertor, register_url_convertor
from starlette.responses import FileResponse, RedirectResponse, Response

from lcr.server.keys import CODE_LENGTH

STATIC = Path(__file__).parents[1] / "pages"

# Windows takes these from its registry, where they are often wrong, and browsers then refuse them.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")

# A page's address with what a keyboard or a sentence adds: capitals, spaces or punctuation.
_NEARLY = re.compile(rf"(?i)/\W*(?:(tv|host)\W+)?([a-z]{{{CODE_LENGTH}}}|tv|explore)\W*", re.ASCII)


class _Code(StringConvertor):
    regex = f"[A-Za-z]{{{CODE_LENGTH}}}"


register_url_convertor("room_code", _Code())
router = APIRouter(include_in_schema=False)


@router.get("/")
@router.get("/{code:room_code}")
@router.get("/tv")
@router.get("/tv/{code:room_code}")
@router.get("/host")
@router.get("/host/{code:room_code}")
async def page() -> FileResponse:
    """The same for a wrong code as for a right one, so it tells a guesser nothing."""
    return FileResponse(STATIC / "index.html")


def instead_of_missing(request: Request) -> Response | None:
    """For a person who mistypes an address: the page that they meant, or one that asks again."""
    path = request.scope["path"]
    if request.method != "GET" or path.startswith(("/api/", "/static/")):
        return None
    if nearly := _NEARLY.fullmatch(path):
        meant = "".join(f"/{part.lower()}" for part in nearly.groups() if part)
        if meant != path:
            return RedirectResponse(meant)
    return FileResponse(STATIC / "index.html", 404)
