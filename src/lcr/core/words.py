"""Moves in plain sentences."""

from collections import Counter
from collections.abc import Sequence

from lcr.core.text import count, listed
from lcr.core.turn import POT, Choice, Move

_NUMBERS = {1: "one", 2: "two", 3: "three"}


def describe(move: Move, players: Sequence[str]) -> str:
    """For example, "Ann passes one to Bob and one to the pot"."""
    roller = players[move.roller]
    places = dict(enumerate(players)) | {POT: "the pot"}
    given = Counter(t.target for t in move.transfers if t.source == move.roller)
    taken = Counter(t.source for t in move.transfers if t.target == move.roller)
    if POT in taken:
        pot = move.before.pot
        outcome = f" and takes the pot of {count(pot, 'chip')}" if pot else ", but the pot is empty"
        return f"{roller} rolls three Ws{outcome}"
    if move.faces == "WWW" and not move.choices and not move.options:
        return f"{roller} rolls three Ws"

    deeds = []
    if given:
        order = sorted(given, key=lambda target: target == POT)
        deeds.append("passes " + listed(f"{_NUMBERS[given[t]]} to {places[t]}" for t in order))
    if taken:
        deeds.append("takes " + listed(f"{_NUMBERS[n]} from {places[s]}" for s, n in taken.items()))
    if move.options:
        waiting = move.faces.count("W") - len(move.choices)
        deeds.append("has a W to play" if waiting == 1 else f"has {_NUMBERS[waiting]} Ws to play")
    kept = "keeps the chip" if move.before.chips[move.roller] == 1 else "keeps every chip"
    return f"{roller} {', then '.join(deeds) or kept}"


def name_choice(choice: Choice, players: Sequence[str]) -> str:
    """The player that a W takes from, or the face that it is named as."""
    return players[choice] if isinstance(choice, int) else choice
