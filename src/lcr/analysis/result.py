"""The answer to an odds question."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, kw_only=True)
class Odds:
    """Each seat's chance and the game's length, with the method and its error."""

    method: Literal["exact", "compressed", "simulated"]
    win: tuple[float, ...]
    nobody: float
    error: float
    mean_rolls: float
    sd_rolls: float
    median_rolls: int
    p95_rolls: int
    seconds: float
    games: int | None = None
    seed: int | None = None
