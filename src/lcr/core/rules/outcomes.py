"""Every way that a roll can fall, so that one rule book serves play and analysis."""

from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod

from lcr.core.rules.pieces import FACES


def orders(faces: str) -> int:
    """In how many orders these faces can fall: LL. can in 3."""
    return factorial(len(faces)) // prod(map(factorial, Counter(faces).values()))


@lru_cache(maxsize=256)
def outcomes(die: str, dice: int) -> tuple[tuple[str, int], ...]:
    """Each roll, order aside, with its weight out of `len(die) ** dice`."""
    rolls = combinations_with_replacement([face for face in FACES if face in die], dice)
    return tuple(
        (faces, orders(faces) * prod(map(die.count, faces))) for faces in map("".join, rolls)
    )
