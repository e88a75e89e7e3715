"""Players' names: any script, but short, visible and told apart."""

import unicodedata
from collections.abc import Iterable, Sequence

from lcr.core.errors import LCRError
from lcr.core.rules import MAX_PLAYERS, MIN_PLAYERS
from lcr.core.text import listed, shown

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
        raise LCRError(f"'{shown(name)}' is over {MAX_NAME} characters: use a shorter name.")
    if any(map(_is_control, name)):
        raise LCRError(f"'{shown(name)}' has a control character in it: type the name again.")
    if not any(unicodedata.category(c)[0] in "LNPS" and c not in _FILLERS for c in name):
        raise LCRError("A name cannot be blank: give each player one.")
    if twin := next((other for other in taken if key(other) == key(name)), None):
        raise LCRError(f"There is already a player called {twin}: add an initial or a nickname.")
    return name


def _is_control(c: str) -> bool:
    return (
        unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp")
        or unicodedata.bidirectional(c) in _REORDERING
    )


def check_table(players: int) -> None:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise LCRError(f"A game takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}.")


def clean_table(names: Iterable[str]) -> tuple[str, ...]:
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise LCRError("Give the players as a list of names, such as ['Ann', 'Bob', 'Cy'].")
    names = list(names)
    check_table(len(names))
    seated: list[str] = []
    for name in names:
        seated.append(clean_name(name, seated))
    return tuple(seated)


def seat_of(name: str, players: Sequence[str]) -> int:
    wanted = key(str(name))
    for seat, player in enumerate(players):
        if key(player) == wanted:
            return seat
    choose = f": choose {listed(players, 'or')}" if 0 < len(players) <= 8 else ""
    raise LCRError(f"Nobody here is called '{shown(name)}'{choose}.")
