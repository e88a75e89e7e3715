"""Refusals as the terminal words them. Only here do they name a flag, which a page has none of."""

from lcr.core.errors import LCRError

_WITH_FLAGS = {
    (
        "With {chips} chips in play, three Ws put the pot back so often that the game would "
        "practically never end: use fewer chips, or let three Ws win."
    ): (
        "With {chips} chips in play, three Ws put the pot back so often that the game would "
        "practically never end: use fewer chips, or --three-wilds win."
    ),
    "This roll comes when the game is over: remove it, or play more games.": (
        "This roll comes when the game is over: remove it, or add --games."
    ),
    "Port {port} is in use by another program: try port {other}.": (
        "Port {port} is in use by another program: try `lcr party --port {other}`."
    ),
    "Port {port} is not allowed: try port {other}.": (
        "Port {port} is not allowed: try `lcr party --port {other}`."
    ),
    "'{typed}' is not an address of this computer.": (
        "'{typed}' is not an address of this computer: leave --host out to use them all."
    ),
}


def with_flags(error: LCRError) -> str:
    return error.message.reworded(_WITH_FLAGS)
