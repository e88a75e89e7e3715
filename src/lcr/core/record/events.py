"""Everything that can happen in a night. Its state is a fold over these, and the store keeps them.

Their names and fields are the stored format, so whatever a release wrote must still be read.
Older events may lack fields, and have an amount as text. Seats count from 0.
"""

import json
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass, fields
from functools import lru_cache
from types import UnionType
from typing import Any, get_args, get_origin

from lcr.core.money import Money
from lcr.core.rules.move import Choice


@dataclass(frozen=True, slots=True)
class Opened:
    players: Sequence[str] = ()
    first: str | None = None
    seed: int | None = None
    id: str | None = None  # without one, a night goes by its first commitment


@dataclass(frozen=True, slots=True)
class Agreed:
    """The rules, the money and who starts, for the games to come."""

    rules: dict[str, Any]
    stake: Money | None
    limit: Money | None
    starter: str = "rotate"
    cash: bool = False


@dataclass(frozen=True, slots=True)
class Grouped:
    name: str | None


@dataclass(frozen=True, slots=True)
class Joined:
    name: str
    seat: int


@dataclass(frozen=True, slots=True)
class Left:
    name: str


@dataclass(frozen=True, slots=True)
class Reseated:
    players: Sequence[str]


@dataclass(frozen=True, slots=True)
class Renamed:
    old: str
    new: str


@dataclass(frozen=True, slots=True)
class Picked:
    """To start the next game."""

    name: str


@dataclass(frozen=True, slots=True)
class Dealt:
    terms: str
    secret: str
    cash: bool = False
    hands_back: bool = False  # the carried pot, which could have taken someone past the limit


@dataclass(frozen=True, slots=True)
class Withdrawn:
    """A deal in which nothing stood is taken back, as if it had never been."""

    keeps_seats: bool = False  # for the deal that follows, whoever has come or gone


@dataclass(frozen=True, slots=True)
class Amended:
    number: int  # of the game, from 1
    ended: str
    winner: int | None = None


@dataclass(frozen=True, slots=True)
class Paid:
    payer: str
    payee: str
    cents: int


@dataclass(frozen=True, slots=True)
class Unpaid:
    """Takes back that pair's latest tick."""

    payer: str
    payee: str


@dataclass(frozen=True, slots=True)
class Closed:
    pass


@dataclass(frozen=True, slots=True)
class Cut:
    text: str


@dataclass(frozen=True, slots=True)
class Rolled:
    faces: str
    typed: bool
    choices: Sequence[Choice] = ()


@dataclass(frozen=True, slots=True)
class Chose:
    choice: Choice


@dataclass(frozen=True, slots=True)
class Corrected:
    chips: Sequence[int]
    turn: int


@dataclass(frozen=True, slots=True)
class Declared:
    winner: int | None


@dataclass(frozen=True, slots=True)
class Undone:
    pass


@dataclass(frozen=True, slots=True)
class Abandoned:
    """In play, or after a typed result, which it voids."""


@dataclass(frozen=True, slots=True)
class Revealed:
    """The receipt was given out, so nothing more can be undone."""


GameEvent = Cut | Rolled | Chose | Corrected | Declared | Undone | Abandoned | Revealed
SeatEvent = Joined | Left | Reseated | Picked
AfterClosing = Amended | Paid | Unpaid | Renamed | Grouped
Event = Opened | Agreed | Dealt | Withdrawn | Closed | SeatEvent | GameEvent | AfterClosing

_COMPACT = json.JSONEncoder(separators=(",", ":"))
_KINDS = {kind.__name__.lower(): kind for kind in get_args(Event)}


def to_json(event: Event) -> dict[str, Any]:
    names: tuple[str, ...] = event.__match_args__  # its fields, at less cost than `fields`
    values = {name: _copied(getattr(event, name), list) for name in names}
    return {"event": type(event).__name__.lower(), **values}


def from_json(stored: dict[str, Any]) -> Event:
    values = {key: _copied(value, tuple) for key, value in stored.items() if key != "event"}
    for amount in ("stake", "limit"):
        if values.get(amount) is not None:
            values[amount] = Money.from_json(values[amount])
    event: Event = _KINDS[stored["event"]](**values)
    return event


def to_text(event: Event) -> str:
    return _text_of_roll(event) if isinstance(event, Rolled) else _text_of(event)


def _text_of(event: Event) -> str:
    return _COMPACT.encode(to_json(event))


_text_of_roll = lru_cache(maxsize=1024)(_text_of)  # most events are one of a few rolls


def from_text(text: str) -> Event:
    return from_json(json.loads(text))


def _copied(value: Any, sequence: type) -> Any:
    """An event never changes, so it shares nothing with its JSON."""
    if isinstance(value, Money):
        return value._asdict()
    if isinstance(value, list | tuple):
        return sequence(value)
    return deepcopy(value) if isinstance(value, dict) else value


def checked(event: Event) -> Event:
    """For one that came from outside: each field must be of the type that it declares."""
    if not all(fits(getattr(event, name)) for name, fits in _CHECKS[type(event)]):
        raise TypeError("a field has the wrong type")
    return event


def _check_of(kind: Any) -> Callable[[object], bool]:
    if get_origin(kind) is Sequence:
        fits = _check_of(*get_args(kind))
        return lambda value: isinstance(value, tuple) and all(map(fits, value))
    kinds = get_args(kind) if isinstance(kind, UnionType) else [get_origin(kind) or kind]
    return lambda value: type(value) in kinds


_CHECKS = {
    kind: [(field.name, _check_of(field.type)) for field in fields(kind)]
    for kind in _KINDS.values()
}
