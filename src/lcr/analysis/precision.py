"""How sure a figure is, and how many digits that earns it."""

from collections.abc import Sequence
from math import ceil, floor, log10, sqrt
from statistics import NormalDist

AS_GOOD_AS_EXACT = 1e-7  # an error that the solvers reach, and that would take 10¹⁴ games


def deviations(together: int = 1) -> float:
    """Within how many deviations this many normal variables all lie, 95% of the time.

    This is Šidák's correction, which holds however they are correlated.
    """
    return NormalDist().inv_cdf((1 + 0.95 ** (1 / together)) / 2)


Z95 = deviations()


def wilson(share: float, games: int, together: int = 1) -> tuple[float, float]:
    """The 95% interval of an observed share. Unlike p ± 1.96σ, it holds near 0 and 1.

    It is widened so that the intervals of `together` shares all hold at once.
    """
    pull = deviations(together) ** 2 / games
    centre = (share + pull / 2) / (1 + pull)
    half = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return (centre - half if share > 0 else 0.0, centre + half if share < 1 else 1.0)


def margin(share: float, games: int, together: int = 1) -> float:
    """The ± that covers that interval."""
    low, high = wilson(share, games, together)
    return max(share - low, high - share)


def joint_margin(shares: Sequence[float], games: int) -> float:
    """The one ± that covers all of these shares at once, 95% of the time."""
    return max(margin(share, games, len(shares)) for share in shares)


def decimals(error: float, most: int) -> int:
    """The decimal places that reach the first digit of `error`, and no further."""
    return min(max(-floor(log10(error)), 0), most) if error > 0 else most


def round_up(error: float, places: int) -> float:
    """An error is never printed smaller than it is."""
    return float(ceil(error * 10**places) / 10**places)


def percent_places(error: float) -> int:
    """Two decimals are enough to read, unless games were played to settle more."""
    return decimals(100 * error, 2 if error < AS_GOOD_AS_EXACT else 6)


def percent(chance: float, error: float = 0, places: int | None = None) -> str:
    """A chance with only the digits that its error supports, or with these `places`.

    Rounding never makes it certain or impossible: 0.999966 is ">99.99%". Nor does a simulation.
    """
    places = percent_places(error) if places is None else places
    least = 10.0 ** -(places + 2)
    if error >= AS_GOOD_AS_EXACT or chance not in (0, 1):
        if round(100 * chance, places) <= 0:
            return f"<{least:.{places}%}"
        if round(100 * chance, places) >= 100:
            return f">{1 - least:.{places}%}"
    return f"{chance:.{places}%}"


def points(error: float) -> str:
    """An error in percentage points, to two figures."""
    places = decimals(10 * error, 12)
    return f"{round_up(100 * error, places):.{places}f}"


def one_figure(error: float) -> str:
    """An error as a probability, such as "6e-9"."""
    return f"{round_up(error, decimals(error, 20)):.0e}".replace("e-0", "e-")
