"""How sure a figure is, and how many digits that earns it."""

from math import ceil, floor, log10, sqrt

Z95 = 1.959963984540054  # a normal variable is within this many deviations 95% of the time
AS_GOOD_AS_EXACT = 1e-7  # an error that the solvers reach, and that would take 10¹⁴ games


def wilson(share: float, games: int) -> tuple[float, float]:
    """The 95% interval of an observed share. Unlike p ± 1.96σ, it holds near 0 and 1."""
    pull = Z95**2 / games
    centre = (share + pull / 2) / (1 + pull)
    half = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return (centre - half if share > 0 else 0.0, centre + half if share < 1 else 1.0)


def margin(share: float, games: int) -> float:
    """The ± that covers the 95% interval of an observed share."""
    low, high = wilson(share, games)
    return max(share - low, high - share)


def decimals(error: float, most: int) -> int:
    """The decimal places that reach the first digit of `error`, and no further."""
    return min(max(-floor(log10(error)), 0), most) if error > 0 else most


def round_up(error: float, places: int) -> float:
    """An error is never printed smaller than it is."""
    return float(ceil(error * 10**places) / 10**places)


def percent_places(error: float) -> int:
    """Two decimals are enough to read, unless games were played to settle more."""
    return decimals(100 * error, 2 if error < AS_GOOD_AS_EXACT else 6)


def percent(chance: float, error: float) -> str:
    """A chance with only the digits that its error supports."""
    return f"{chance:.{percent_places(error)}%}"


def points(error: float) -> str:
    """An error in percentage points, to two figures."""
    places = decimals(10 * error, 12)
    return f"{round_up(100 * error, places):.{places}f}"


def one_figure(error: float) -> str:
    """An error as a probability, such as "6e-9"."""
    return f"{round_up(error, decimals(error, 20)):.0e}".replace("e-0", "e-")
