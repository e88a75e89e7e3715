"""Whole numbers, as programs and forms give them."""

from lcr.core.errors import LCRError
from lcr.core.wording.english import shown
from lcr.core.wording.message import say


def whole_number(value: object, what: str, least: int, most: int) -> int:
    """`what` begins the refusal, and is a `Message` if that can reach a page."""
    if type(value) is not int or not least <= value <= most:
        raise LCRError(
            say(
                "{what} must be a whole number from {least} to {most}, not {typed}.",
                what=what,
                least=least,
                most=most,
                typed=shown(value),
            )
        )
    return value
