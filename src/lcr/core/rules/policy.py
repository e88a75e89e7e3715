"""What a W does when nobody is there to choose."""

from collections.abc import Sequence

from lcr.core.rules.move import Choice, Move, Position, resolve
from lcr.core.rules.ruleset import Rules


def pick(rules: Rules, move: Move) -> Choice:
    """The policy's choice for the next W of a move that is waiting for one."""
    chips = move.after.chips
    if rules.takes:
        # Options run from the roller's left, and max and min keep the first of a tie.
        best = max if rules.policy == "richest" else min
        return best(move.options, key=lambda seat: chips[int(seat)])
    unnamed = move.faces.count("W") - len(move.choices)
    wins = rules.ending == "last-chip" and sum(chips) == chips[move.roller] == unnamed
    return "C" if wins else "."


def follow_policy(
    rules: Rules, position: Position, faces: str, choices: Sequence[Choice] = ()
) -> Move:
    """Play one roll to its end, with the policy making every choice that is still open."""
    move = resolve(rules, position, faces, choices)
    while move.options:
        move = resolve(rules, position, faces, (*move.choices, pick(rules, move)))
    return move
