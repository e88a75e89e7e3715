"""Rules are data: one type, and the presets as values of it."""

import unicodedata
from dataclasses import asdict, dataclass, replace
from fractions import Fraction
from typing import Any, Literal, NamedTuple, Self, get_args

from lcr.core.errors import LCRError
from lcr.core.text import listed, shown

Wild = Literal["take", "assign"]
ThreeWilds = Literal["pot", "win"]
Ending = Literal["boxed", "last-chip", "final-roll"]
Policy = Literal["richest", "poorest"]

FACES = ".WLCR"  # also the order of a sorted pile of cards
BOXED_DIE = "...LCR"
MAX_DICE = 3
MAX_CHIPS = 20
MAX_FACES = 20
MIN_PLAYERS = 3
MAX_PLAYERS = 50
MAX_ROLLS = 100_000  # where automatic play gives up

# Other ways that people write a face with one character.
SYMBOLS = dict.fromkeys("•·∙⋅●○◦・。_", ".") | dict.fromkeys("*★☆⭐✱∗", "C")


class Deck(NamedTuple):
    """How many cards show each face. From `doubled_from` players up, two decks are used."""

    dots: int
    left: int
    centre: int
    right: int
    doubled_from: int | None = None


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A rule set. The defaults are the boxed game; `Rules.preset` names the others."""

    chips: int = 3
    faces: str = BOXED_DIE
    deck: Deck | None = None
    wild: Wild = "take"
    three_wilds: ThreeWilds = "pot"
    ending: Ending = "boxed"
    policy: Policy = "richest"

    def __post_init__(self) -> None:
        check_whole(self.chips, "Starting chips", 1, MAX_CHIPS)
        object.__setattr__(self, "faces", _read_die(self.faces))
        for label, value, kind in (
            ("A wild's meaning", self.wild, Wild),
            ("Three wilds", self.three_wilds, ThreeWilds),
            ("The ending", self.ending, Ending),
            ("The policy", self.policy, Policy),
        ):
            if value not in get_args(kind):
                allowed = listed(get_args(kind), "or")
                raise LCRError(f"{label} must be {allowed}, not '{shown(value)}'.")
        if self.deck is not None:
            object.__setattr__(self, "deck", _read_deck(self.deck))
        self._check_meaning()

    def _check_meaning(self) -> None:
        if self.deck and self.faces != BOXED_DIE:
            raise LCRError("A deck replaces the die, so choose either cards or faces, not both.")
        if self.wild == "assign" and "W" not in self.faces:
            raise LCRError("Naming wilds needs a die with a W, such as ..WLCR.")
        if not self.takes and self.three_wilds != "pot":
            raise LCRError("Three wilds can win only where a W takes a chip: use the wild rules.")
        if not self.takes and self.policy != "richest":
            raise LCRError("A policy picks whom a W takes from, so it needs the wild rules.")
        if self.ending == "final-roll" and not {".", "W"} & set(self.faces):
            raise LCRError("The final roll must be all dots, so give the die at least one dot.")

    @classmethod
    def preset(cls, name: str, **changes: Any) -> "Rules":
        """A named rule set, with any fields changed: `Rules.preset("wild", chips=5)`."""
        base = PRESETS.get(str(name).strip().lower().replace("_", "-").replace(" ", "-"))
        if base is None:
            raise LCRError(f"There are no '{shown(name)}' rules: choose {listed(PRESETS, 'or')}.")
        rules = replace(base, **changes)
        if base.takes and "W" not in rules.faces:
            raise LCRError("The wild rules need a die with a W, such as ..WLCR.")
        return rules

    @property
    def name(self) -> str:
        """The preset that this is, or "house"."""
        return next((name for name, rules in PRESETS.items() if rules == self), "house")

    @property
    def takes(self) -> bool:
        """Whether a roll can take chips from other players."""
        return self.wild == "take" and "W" in self.faces

    def cards(self, players: int) -> str:
        """The whole deck for a table of this size, sorted; empty when dice are used."""
        if self.deck is None:
            return ""
        *counts, doubled_from = self.deck
        decks = 2 if doubled_from and players >= doubled_from else 1
        return "".join(face * n * decks for face, n in zip(".LCR", counts, strict=True))

    def chance(self, face: str) -> Fraction:
        """The share of the die, or of the whole deck, that shows this face."""
        faces = self.cards(MIN_PLAYERS) or self.faces
        return Fraction(faces.count(face), len(faces))

    def refills(self, chips_in_play: int) -> Fraction:
        """About how many times three Ws put the pot back while the Cs drain the circle once."""
        if not self.takes or self.three_wilds == "win":
            return Fraction(0)
        return chips_in_play * self.chance("W") ** 3 / (3 * self.chance("C"))

    def check_ends(self, chips_in_play: int) -> None:
        """Refuse a table where three Ws refill the circle faster than the Cs drain it."""
        if self.refills(chips_in_play) > 3:
            raise LCRError(
                f"With {chips_in_play} chips in play, three Ws put the pot back so often that the "
                "game would practically never end: use fewer chips, or --three-wilds win."
            )

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"deck": self.deck and list(self.deck)}

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        return cls(**fields)


def as_rules(rules: Rules | str | None) -> Rules:
    """What the library accepts as `rules`: a value, a preset's name, or nothing for boxed."""
    return rules if isinstance(rules, Rules) else Rules.preset("boxed" if rules is None else rules)


def check_whole(value: object, what: str, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        raise LCRError(
            f"{what} must be a whole number from {least:,} to {most:,}, not {shown(value)}."
        )


def _read_die(text: object) -> str:
    typed = unicodedata.normalize("NFKC", str(text)).upper()
    faces = "".join(SYMBOLS.get(c, c) for c in typed if c not in " ,")
    if stray := next((c for c in faces if c not in FACES), None):
        raise LCRError(f"{shown(stray)} is no face: write a die with . L C R and W, as in ...LCR.")
    if not 2 <= len(faces) <= MAX_FACES:
        raise LCRError(f"A die has 2 to {MAX_FACES} faces, as in ...LCR, not {len(faces)}.")
    if "C" not in faces:
        raise LCRError("A die needs at least one C, or no chip would ever reach the pot.")
    return faces


def _read_deck(counts: Any) -> Deck:
    try:
        deck = Deck(*counts)
    except TypeError:
        raise LCRError("A deck is its numbers of dots, L, C and R, as in (27, 9, 9, 9).") from None
    for number in deck[:4]:
        check_whole(number, "The cards of each face", 1, 100)
    if deck.doubled_from is not None:
        check_whole(deck.doubled_from, "The table that doubles the deck", 2, MAX_PLAYERS)
    return deck


PRESETS = {
    "boxed": Rules(),
    "last-chip": Rules(ending="last-chip"),
    "final-roll": Rules(ending="final-roll"),
    "wild": Rules(faces="..WLCR"),
    "wild-assign": Rules(faces="..WLCR", wild="assign"),
    "cards": Rules(deck=Deck(27, 9, 9, 9)),
    "cards-retail": Rules(deck=Deck(19, 12, 12, 12, doubled_from=5)),
}
