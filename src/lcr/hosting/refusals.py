"""Refusals with an HTTP status of their own, and how any refusal is sent."""

import json
from collections.abc import Mapping

from starlette.responses import Response

from lcr.core.errors import LCRError


class Refusal(LCRError):
    status = 400


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404


class TooSlow(Refusal):
    status = 408


class Outdated(Refusal):
    status = 409


class TooLarge(Refusal):
    status = 413


class TooMany(Refusal):
    status = 429


def refuse(status: int, sentence: object, headers: Mapping[str, str] | None = None) -> Response:
    # Escaped to ASCII, because a sentence may quote text that UTF-8 cannot encode.
    message = (sentence if isinstance(sentence, LCRError) else LCRError(sentence)).message
    body = json.dumps({"error": message, "message": message.to_json()})
    return Response(body, status, headers, "application/json")
