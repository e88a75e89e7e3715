"""Checking a receipt: the commitment, then every draw, then the whole game."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from lcr.core.errors import LCRError, Mismatch
from lcr.core.fair.draws import RECEIPT_FORMAT, SECRET_BYTES, Draws, check_cut, commit, new_secret
from lcr.core.fair.terms import Terms
from lcr.core.fair.wagers import COLOURS, Wager
from lcr.core.rules.move import Move, Position, resolve, start
from lcr.core.wording.english import shown
from lcr.core.wording.message import Message, all_of, say, say_count
from lcr.core.wording.narration import name_choice

_FIELDS: dict[str, Any] = {
    **dict.fromkeys(["terms", "commitment", "secret", "cut", "ended"], str),
    **{"rolls": [str], "typed": [int], "choices": [str], "winner": str | None},
}


@dataclass(frozen=True)
class Verified:
    """What a receipt that holds together shows, and what it leaves open."""

    ended: str
    winner: str | None
    drawn: int  # rolls recomputed from the secret
    typed: int  # rolls made with real dice, checked only for legality
    choices: int  # Wild choices, checked only for legality
    cut: bool
    seeded: bool
    colour: str | None = None  # that a roulette wheel showed

    @property
    def verdict(self) -> list[Message]:
        """The outcome, and then how far it could be checked."""
        lines = [
            self._outcome,
            say_count(
                "The commitment holds, and {n} drawn roll came from its secret.",
                "The commitment holds, and {n} drawn rolls came from its secret.",
                self.drawn,
            ),
        ]
        if self.typed or self.choices:
            typed = say_count("{n} typed roll", "{n} typed rolls", self.typed)
            choices = say_count("{n} Wild choice", "{n} Wild choices", self.choices)
            lines.append(
                say("{steps} could only be checked for legality.", steps=all_of([typed, choices]))
            )
        if self.seeded:
            lines.append(say("The game was seeded, so its dice were no secret."))
        elif self.drawn and not self.cut:
            lines.append(
                say("Nobody cut, so this does not show that the host did not pick the secret.")
            )
        return lines

    @property
    def _outcome(self) -> Message:
        if self.colour:
            colour = COLOURS[self.colour]
            if self.winner:
                return say("Verified: the wheel showed {colour}, so {colour} won.", colour=colour)
            return say("Verified: the wheel showed {colour}, so nobody won.", colour=colour)
        if self.winner:
            return say("Verified: {player} won.", player=self.winner)
        if self.ended == "abandoned":
            return say("Verified: the game was abandoned.")
        return say("Verified: nobody won.")

    def __str__(self) -> str:
        return "\n".join(self.verdict)


def verify(receipt: Mapping[str, Any], commitment: str | None = None) -> Verified:
    """Check a receipt, and that it is for the `commitment` that was shown before the game.

    Raises `Mismatch` with the first thing that differs, or `LCRError` if it cannot be read.
    """
    _check_shape(receipt)
    secret = _read_hash(receipt["secret"], say("The receipt's secret"))
    stated = _read_hash(receipt["commitment"], say("The receipt's commitment")).hex()
    if commitment is not None and _read_hash(commitment, say("The commitment")).hex() != stated:
        raise Mismatch(
            say("The receipt's commitment is not the one that was shown before the game.")
        )
    if commit(secret, receipt["terms"]) != stated:
        raise Mismatch(
            say("The secret and terms do not give the commitment: one of them was changed.")
        )

    draws = Draws(secret, receipt["cut"])
    try:
        kind = Terms if json.loads(receipt["terms"])["game"] == "lcr" else Wager
        terms = kind.read(receipt["terms"])
    except (ValueError, LookupError, TypeError, RecursionError):
        raise LCRError(say("The receipt's terms are not those of a game that lcr knows.")) from None
    number = terms.number if isinstance(terms, Terms) else 1
    if terms.seed is not None and secret != new_secret(terms.seed, number):
        raise Mismatch(say("The terms name a seed, but the secret does not come from it."))
    if isinstance(terms, Terms):
        ended, winner = _replay(receipt, terms, draws)
    else:
        ended, winner = _redraw(receipt, terms, draws)

    if receipt["winner"] != winner:
        nobody = say("nobody")
        raise Mismatch(
            say(
                "The winner differs: the rolls give {winner}, not {claimed}.",
                winner=winner or nobody,
                claimed=shown(receipt["winner"] or "") or nobody,
            )
        )
    if receipt["ended"] != ended:
        raise Mismatch(
            say(
                "The end differs: the rolls give {ended}, not {claimed}.",
                ended=ended,
                claimed=shown(receipt["ended"]),
            )
        )
    typed, choices = len(receipt["typed"]), len(receipt["choices"])
    drawn, seeded = len(receipt["rolls"]) - typed, terms.seed is not None
    colour = receipt["rolls"][0] if isinstance(terms, Wager) and terms.name == "roulette" else None
    return Verified(ended, winner, drawn, typed, choices, bool(draws.cut), seeded, colour)


def read_receipt(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise LCRError(
            say("That is not a receipt, which is JSON: save or download it again.")
        ) from None


def _redraw(receipt: Mapping[str, Any], wager: Wager, draws: Draws) -> tuple[str, str | None]:
    outcome = wager.draw(draws)
    if (receipt["rolls"], receipt["typed"], receipt["choices"]) != ([outcome], [], []):
        raise Mismatch(
            say(
                "The draw differs: the secret and cut give {outcome}, and nothing else.",
                outcome=outcome,
            )
        )
    return ("won", outcome) if wager.winner(outcome) else ("nobody", None)


def _replay(receipt: Mapping[str, Any], terms: Terms, draws: Draws) -> tuple[str, str | None]:
    rolls, typed = receipt["rolls"], set(receipt["typed"])
    if len(typed) != len(receipt["typed"]) or not typed <= set(range(len(rolls))):
        raise Mismatch(say("The list of typed rolls does not fit the rolls."))
    choices = receipt["choices"][::-1]  # the next is last, to be popped
    position = start(terms.rules, len(terms.players), terms.first)
    for index, faces in enumerate(rolls):
        if position.turn is None:
            raise Mismatch(say("Roll {roll} comes after the end of the game.", roll=index + 1))
        if index not in typed and faces != (thrown := draws.throw(terms.rules, position)):
            raise Mismatch(
                say(
                    "Roll {roll} differs: the secret and cut give '{thrown}', not '{typed}', so "
                    "the roll or the cut was changed.",
                    roll=index + 1,
                    thrown=thrown,
                    typed=shown(faces),
                )
            )
        try:
            move = _play(terms, position, faces, choices)
        except LCRError as fault:
            raise Mismatch(
                say("Roll {roll} is not legal. {reason}", roll=index + 1, reason=fault.message)
            ) from None
        if move.options and index + 1 < len(rolls):
            raise Mismatch(say("Roll {roll} has a W without its choice.", roll=index + 1))
        position = move.after
    if choices:
        raise Mismatch(say("The receipt has more Wild choices than its rolls need."))
    if position.turn is not None:
        return "abandoned", None
    return ("nobody", None) if position.winner is None else ("won", terms.players[position.winner])


def _play(terms: Terms, position: Position, faces: str, choices: list[str]) -> Move:
    """One roll, using up its choices. A receipt lists the forced ones too."""
    move, used = resolve(terms.rules, position, faces), 0
    while choices and (used < len(move.choices) or move.options):
        allowed = move.choices[used : used + 1] or move.options
        named = {name_choice(option, terms.players): option for option in allowed}
        if (choice := choices.pop()) not in named:
            raise LCRError(say("Its W cannot choose '{typed}'.", typed=shown(choice)))
        move = resolve(terms.rules, position, faces, (*move.choices[:used], named[choice]))
        used += 1
    if used < len(move.choices):
        raise LCRError(say("It has a W without its choice."))
    return move


def _check_shape(receipt: object) -> None:
    if not isinstance(receipt, Mapping) or type(receipt.get("format")) is not int:
        raise LCRError(say("That is not a receipt, as it has no format number: check the file."))
    if not 1 <= receipt["format"] <= RECEIPT_FORMAT:
        raise LCRError(
            say(
                "This lcr cannot read receipt format {format}: upgrade.",
                format=shown(receipt["format"]),
            )
        )
    for field, kind in _FIELDS.items():
        value = receipt.get(field, ...)
        if isinstance(kind, list):
            fits = isinstance(value, list) and all(type(item) is kind[0] for item in value)
        else:
            fits = isinstance(value, kind) and not re.search("[\ud800-\udfff]", value or "")
        if not fits:
            raise LCRError(
                say(
                    "The receipt's '{field}' is missing or broken: get the receipt again.",
                    field=field,
                )
            )
    check_cut(receipt["cut"])


def _read_hash(text: str, what: Message) -> bytes:
    digits = "".join(text.split())
    if not re.fullmatch(f"[0-9a-fA-F]{{{2 * SECRET_BYTES}}}", digits):
        raise LCRError(
            say(
                "{what} is not {digits} hex digits: copy it again, whole.",
                what=what,
                digits=2 * SECRET_BYTES,
            )
        )
    return bytes.fromhex(digits)
