"""The addresses that people open. One page serves them all, and reads its own address."""

import mimetypes
from pathlib import Path

from fastapi import APIRouter
from starlette.convertors import StringConvertor, register_url_convertor
from starlette.responses import FileResponse

from lcr.server.keys import CODE_LENGTH

STATIC = Path(__file__).parents[1] / "pages"

# Windows takes these from its registry, where they are often wrong, and browsers then refuse them.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")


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
