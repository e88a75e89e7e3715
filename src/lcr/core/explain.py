"""A rule set in plain words, from the same data that plays it."""

from lcr.core.rules import FACES, MAX_DICE, MIN_PLAYERS, Rules
from lcr.core.text import count, listed

_ENDINGS = {
    "boxed": "When only one player has chips, that player wins and takes the pot.",
    "last-chip": "Play goes on until the circle is empty, even if one player has every chip. "
    "Whoever sends the last chip to the centre wins the pot.",
    "final-roll": "The only player with chips has not won yet: they must get all dots on their "
    "turn, or play goes on. If the circle empties, nobody wins and the pot is carried to the "
    "next game.",
}


def face_name(face: str) -> str:
    return "dot" if face == "." else face


def pips_chart(rules: Rules) -> list[tuple[str, list[int], str]]:
    """Each face, the pips that stand for it on an ordinary die (none for cards), and its order."""
    orders = {
        ".": "keep the chip",
        "W": "take a chip from a player of your choice" if rules.takes else "pick L, C, R or dot",
        "L": "pass a chip to the player on your left",
        "C": "put a chip in the pot, in the centre",
        "R": "pass a chip to the player on your right",
    }
    die = "" if rules.deck else rules.faces
    return [
        (face, [pip for pip, shows in enumerate(die, 1) if shows == face], orders[face])
        for face in FACES
        if rules.chance(face)
    ]


def explain(rules: Rules) -> list[str]:
    """Short paragraphs. The chart of faces belongs after the first."""
    act, piece = ("draw", "card") if rules.deck else ("roll", "die")
    paragraphs = [
        f"Sit in a circle with {count(rules.chips, 'chip')} each. On your turn, {act} one {piece} "
        f"for each chip you hold, {MAX_DICE} at most. Each {piece} is an order:",
        "Then the turn passes left. With no chips you skip your turn, but you are still in: a "
        "neighbour can pass you one.",
    ]
    if rules.takes:
        three = "win the game" if rules.three_wilds == "win" else "take the pot, and play goes on"
        paragraphs.append(
            "Play L, C and R first, then each W. A W must take if it can; with nobody to take "
            f"from, it is a dot. Three Ws {three}. Automatic play takes from the {rules.policy}."
        )
    elif rules.wild == "assign":
        paragraphs.append("Automatic play names a W as a dot, unless a C would win.")
    if rules.deck:
        paragraphs.append(_explain_deck(rules))
    return [*paragraphs, _ENDINGS[rules.ending]]


def _explain_deck(rules: Rules) -> str:
    cards = rules.cards(MIN_PLAYERS)
    mix = listed([count(cards.count("."), "dot"), *(f"{cards.count(f)} {f}" for f in "LCR")])
    doubled = rules.deck and rules.deck.doubled_from
    text = f"The deck has {mix}{f', doubled from {doubled} players up' if doubled else ''}. "
    text += "When the pile runs out, shuffle the discards, but not this turn's cards."
    dots, die = rules.chance("."), Rules().chance(".")
    if dots < die:
        text += f" Only {float(dots):.0%} are dots, against {float(die):.0%} on a die, so this is "
        text += "a faster game."
    return text


def title(rules: Rules) -> str:
    """For example "boxed rules", or "house rules (5 chips, die L.R.C.)"."""
    if rules.name != "house":
        return f"{rules.name} rules"
    boxed = Rules()
    differences = {
        "chips": count(rules.chips, "chip"),
        "faces": f"die {rules.faces}",
        "deck": "cards",
        "wild": "named wilds",
        "three_wilds": "three Ws win",
        "ending": rules.ending,
        "policy": f"takes from the {rules.policy}",
    }
    said = (v for field, v in differences.items() if getattr(rules, field) != getattr(boxed, field))
    return f"house rules ({', '.join(said)})"
