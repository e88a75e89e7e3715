"""Everything that can happen in a night. Its state is a fold over these, and the store keeps them.

Their names and fields are the stored format: add to them, and never change them.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, get_args

from lcr.core.rules.move import Choice


@dataclass(frozen=True, slots=True)
class Opened:
    players: Sequence[str] = ()
    first: str | None = None
    seed: int | None = None


@dataclass(frozen=True, slots=True)
class Agreed:
    """The rules and money for the games to come."""

    rules: dict[str, Any]
    stake: str | None
    limit: str | None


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
class Dealt:
    terms: str
    secret: str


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
class Undone:
    pass


@dataclass(frozen=True, slots=True)
class Abandoned:
    pass


@dataclass(frozen=True, slots=True)
class Revealed:
    """The receipt was given out, so nothing more can be undone."""


GameEvent = Cut | Rolled | Chose | Undone | Abandoned | Revealed
Event = Opened | Agreed | Joined | Left | Reseated | Renamed | Dealt | Closed | GameEvent

_KINDS = {kind.__name__.lower(): kind for kind in get_args(Event)}


def to_json(event: Event) -> dict[str, Any]:
    values = {field.name: getattr(event, field.name) for field in fields(event)}
    return {"event": type(event).__name__.lower(), **values}


def from_json(stored: dict[str, Any]) -> Event:
    values = {k: tuple(v) if isinstance(v, list) else v for k, v in stored.items() if k != "event"}
    event: Event = _KINDS[stored["event"]](**values)
    return event
