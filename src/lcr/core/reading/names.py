"""Players' names: any script, but short, visible and told apart."""

import unicodedata
from collections.abc import Iterable, Sequence

from lcr.core.errors import LCRError
from lcr.core.rules.limits import MAX_PLAYERS, MIN_PLAYERS
from lcr.core.wording.english import shown
from lcr.core.wording.message import any_of, say

MAX_NAME = 24
# Overrides that would reorder the text around a name. Joiners stay: emoji and Persian need them.
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that draw nothing


def key(name: str) -> str:
    """What is left of a name once case, spacing and invisible marks are set aside."""
    plain = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    return " ".join("".join(c for c in plain if unicodedata.category(c) != "Cf").split())


def clean_name(name: object, taken: Iterable[str] = ()) -> str:
    if not isinstance(name, str):
        raise LCRError(f"A name is text, such as 'Ann', not {shown(name)}.")
    name = unicodedata.normalize("NFC", name.strip())
    if len(name) > MAX_NAME:
        raise LCRError(
            say(
                "'{typed}' is over {most} characters: use a shorter name.",
                typed=shown(name),
                most=MAX_NAME,
            )
        )
    if any(map(_is_control, name)):
        raise LCRError(
            say("'{typed}' has a control character in it: type the name again.", typed=shown(name))
        )
    if not any(unicodedata.category(c)[0] in "LNPS" and c not in _FILLERS for c in name):
        raise LCRError(say("A name cannot be blank: give each player one."))
    if twin := next((other for other in taken if key(other) == key(name)), None):
        raise LCRError(
            say(
                "There is already a player called {player}: add an initial or a nickname.",
                player=twin,
            )
        )
    return name


def _is_control(c: str) -> bool:
    return (
        unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp")
        or unicodedata.bidirectional(c) in _REORDERING
    )


def check_players(players: int) -> None:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise LCRError(
            say(
                "A game takes {least} to {most} players, not {players}.",
                least=MIN_PLAYERS,
                most=MAX_PLAYERS,
                players=players,
            )
        )


def clean_players(names: Iterable[str]) -> tuple[str, ...]:
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise LCRError("Give the players as a list of names, such as ['Ann', 'Bob', 'Cy'].")
    names = list(names)
    check_players(len(names))
    seated: list[str] = []
    for name in names:
        seated.append(clean_name(name, seated))
    return tuple(seated)


def seat_of(name: str, players: Sequence[str]) -> int:
    wanted = key(str(name))
    for seat, player in enumerate(players):
        if key(player) == wanted:
            return seat
    typed = shown(name)
    if 0 < len(players) <= 8:
        raise LCRError(
            say(
                "Nobody here is called '{typed}': choose {players}.",
                typed=typed,
                players=any_of(players),
            )
        )
    raise LCRError(say("Nobody here is called '{typed}'.", typed=typed))
