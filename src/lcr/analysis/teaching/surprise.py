"""How far luck alone strays from a prediction: in one row of counts, and in a whole table."""

from collections.abc import Hashable, Mapping, Sequence
from functools import reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_MOST_DRAWS, _DRAWS_AT_ONCE = 20_000, 250
_ENOUGH_AS_FAR = 100  # this many settle a table's chance to about a tenth of itself


class Batch(NamedTuple):
    """Games or dice that all had the same chances. A row that is left out could not come up."""

    trials: int
    chances: Mapping[Any, float]  # by row
    simulated_from: int | None = None  # games, whose own luck is then allowed for

    def spread(self, row: Hashable) -> Array:
        """The chance of each count. SciPy would cost the server a second and 60 MB to load."""
        chance, trials, k = self.chances.get(row, 0.0), self.trials, np.arange(self.trials)
        if self.simulated_from and row in self.chances and len(self.chances) > 1:
            own = _evidence(chance, self.simulated_from)
            others = self.simulated_from + len(self.chances) / 2 - own
            odds = (own + k) / (others + trials - 1 - k)  # beta-binomial
        elif 0 < chance < 1:
            odds = chance / (1 - chance)
        else:
            return np.eye(1, trials + 1, round(chance) * trials).ravel()
        logs = np.append(0, np.log((trials - k) / (k + 1) * odds).cumsum())
        weights = np.exp(logs - logs.max())
        return np.asarray(weights / weights.sum())

    def draw(self, rows: Sequence[Hashable], tables: int, luck: np.random.Generator) -> Array:
        """So many tables of counts, as luck alone gives them."""
        chances = np.array([*self.chances.values()], dtype=float).clip(0)
        if self.simulated_from:
            chances = luck.dirichlet(_evidence(chances, self.simulated_from), tables)
        else:
            chances /= chances.sum()
        counts = np.zeros((tables, len(rows)))
        columns = [rows.index(row) for row in self.chances]
        counts[:, columns] = luck.multinomial(self.trials, chances, tables)
        return counts


class Count(NamedTuple):
    name: str
    seen: int
    expected: float
    low: int  # luck alone lands from low to high at least 95% of the time
    high: int
    p: float  # twice the chance of a count at least this far out, on its side


def count_row(row: Hashable, name: str, seen: int, batches: Sequence[Batch]) -> Count:
    """One row beside its exact distribution."""
    spread = reduce(np.convolve, (batch.spread(row) for batch in batches))
    low, high = np.searchsorted(spread.cumsum(), [0.025, 0.975])
    tail = min(spread[: seen + 1].sum(), spread[seen:].sum())
    expected = float(spread @ np.arange(len(spread)))
    return Count(name, seen, expected, int(low), int(high), min(2 * float(tail), 1.0))


def table_p(counts: Mapping[Any, Count], batches: Sequence[Batch]) -> float:
    """The chance that luck alone strays as far, by Pearson's chi-squared over all the rows.

    The table is ranked among drawn ones, since the textbook curve is wrong for a few games.
    """
    rows = list(counts)
    seen, expected = np.array([(row.seen, row.expected) for row in counts.values()]).T
    weights = np.divide(1, expected, out=np.zeros(len(rows)), where=expected > 0)
    strayed = (seen - expected) ** 2 @ weights * (1 - 1e-9)  # rounding must not break a tie
    luck = np.random.default_rng(seen.astype(int))  # the same counts get the same verdict
    drawn = as_far = 0
    while drawn < _MOST_DRAWS and as_far < _ENOUGH_AS_FAR:
        tables = np.zeros((_DRAWS_AT_ONCE, len(rows)))
        for batch in batches:
            tables += batch.draw(rows, _DRAWS_AT_ONCE, luck)
        as_far += int(np.count_nonzero(((tables - expected) ** 2 * weights).sum(1) >= strayed))
        drawn += _DRAWS_AT_ONCE
    return (as_far + 1) / (drawn + 1)


def _evidence(share: Any, games: int) -> Any:
    """The simulated games that went this way, and Jeffreys's half, so that unseen is not never."""
    return share * games + 0.5
