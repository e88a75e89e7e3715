"""Refusals as the terminal words them. Only here do they name a flag, which a page has none of."""

from lcr.core.errors import LCRError

# Each of these is followed by ": simulate instead."
_ONLY_SIMULATED = (
    "A deck remembers the cards drawn, which the exact methods cannot follow",
    "{seats} seats with {chips} chips are too large for an exact answer, which would take "
    "about {minutes} minutes",
    "{seats} seats with {chips} chips are too large for an exact answer, which would take "
    "about {gigabytes} GB",
    "{seats} seats with {chips} chips are too large for an exact answer, which would take "
    "over a million GB",
    "{seats} seats with {chips} chips are too large for the exact best play",
    "The compressed method takes up to {most} seats, not {seats}",
    "With this die the compressed method takes up to {most} chips, not {chips}",
)
# And each of these by ": use another method."
_NOT_COMPRESSED = (
    "The compressed method cannot follow a deck's memory",
    "The compressed method cannot follow a W that looks at the whole table",
    "The compressed method cannot follow these rules",
    "The compressed method gives no details and follows no strategies",
)

_WITH_FLAGS = {
    **{f"{why}: simulate instead.": f"{why}: use --method simulate." for why in _ONLY_SIMULATED},
    **{
        f"{why}: use another method.": f"{why}: use --method auto or --method simulate."
        for why in _NOT_COMPRESSED
    },
    "The {method} method plays no games, so leave out their number or simulate.": (
        "The {method} method plays no games, so leave out --games or use --method simulate."
    ),
    "The {method} method plays no games, so leave out the scheduler or simulate.": (
        "The {method} method plays no games, so leave out --scheduler or use --method simulate."
    ),
    "These rules leave nothing to choose: use wild or wild-assign.": (
        "These rules leave nothing to choose: use --rules wild or wild-assign."
    ),
    "A simulation compares the choices of one roll, so give a roll.": (
        "A simulation compares the choices of one roll, so give a --roll."
    ),
    "A scheduler has its own workers, so leave out their number.": (
        "A scheduler has its own workers, so leave out --workers."
    ),
    (
        "{seats} seats with {chips} chips are too large for the exact best play: "
        "ask about a roll, and its choices are simulated."
    ): (
        "{seats} seats with {chips} chips are too large for the exact best play: "
        "give a --roll, and its choices are simulated."
    ),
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
    "That is not a saved game or night: check that it is the right file.": (
        "That is not a saved night: make one with `lcr history export --dump`, or on a phone."
    ),
    "Port {port} is in use by another program: try port {other}.": (
        "Port {port} is in use by another program: try --port {other}."
    ),
    "Port {port} is not allowed: try port {other}.": (
        "Port {port} is not allowed: try --port {other}."
    ),
    "'{typed}' is not an address of this computer.": (
        "'{typed}' is not an address of this computer: check --host, or leave it out."
    ),
}


def with_flags(error: LCRError) -> str:
    return error.message.reworded(_WITH_FLAGS)
