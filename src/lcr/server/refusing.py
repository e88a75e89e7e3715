"""Any refusal as a response: a status, and a sentence that a person can act on."""

import json
from collections.abc import Mapping
from typing import Any

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from lcr.core.errors import LCRError
from lcr.core.wording.english import shown
from lcr.core.wording.message import Message, say
from lcr.hosting.commands import UNKNOWN_COMMAND
from lcr.hosting.refusals import Malformed, NotStored, Refusal, to_json
from lcr.server.catalogues import translated
from lcr.store.troubles import StoreError

REFUSED = (LCRError, RequestValidationError, HTTPException)
NO_SUCH_PAGE = say("No page has that address: check it.")


def refuse(
    error: Exception,
    request: Request,
    headers: Mapping[str, str] | None = None,
    *,
    as_text: bool = False,
) -> Response:
    """`error` is one of `REFUSED`. Text is for a browser that would show JSON as it is."""
    match error:
        case Refusal():
            status, message = error.status, error.message
        case StoreError():
            status, message = NotStored.status, error.message
        case LCRError():
            status, message = Refusal.status, error.message
        case RequestValidationError():
            status, message = Malformed.status, _malformed(error.errors()[0])
        case HTTPException():
            status, headers = error.status_code, error.headers
            message = NO_SUCH_PAGE if status == 404 else UNKNOWN_COMMAND
        case _:
            raise error
    said = translated(message, request)
    if as_text:
        return Response(said.encode(errors="replace"), status, headers, "text/plain")
    # Escaped to ASCII, because a sentence may quote text that UTF-8 cannot encode.
    return Response(
        json.dumps(to_json(message) | {"error": said}), status, headers, "application/json"
    )


def _malformed(fault: Mapping[str, Any]) -> Message:
    """The validator's own words are for programmers, and cannot be translated."""
    if len(fault["loc"]) < 2 or fault["type"] == "json_invalid":
        return UNKNOWN_COMMAND
    field, bounds = shown(fault["loc"][-1]), fault.get("ctx", {})
    match fault["type"]:
        case "missing":
            return say("The request has no '{field}': add it.", field=field)
        case "extra_forbidden":
            return say("The request cannot have '{field}': leave it out.", field=field)
        case "int_parsing" | "int_type" | "int_from_float":
            return say("'{field}' must be a whole number.", field=field)
        case "string_too_long":
            most = bounds["max_length"]
            return say("That is too long: use {most} characters at most.", most=most)
        case "greater_than_equal":
            return say("'{field}' must be at least {least}.", field=field, least=bounds["ge"])
        case "less_than_equal":
            return say("'{field}' must be at most {most}.", field=field, most=bounds["le"])
    return say("The request's '{field}' cannot be used: correct it.", field=field)
