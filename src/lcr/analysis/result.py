"""The answer to an odds question."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, fields
from html import escape
from itertools import accumulate
from math import fsum, sqrt
from typing import Any, Literal, TypedDict

from lcr.analysis.precision import Z95, one_figure, percent, points, wilson
from lcr.core.wording.english import count
from lcr.core.wording.message import Message, say, say_count

POLICIES = {
    "richest": say("Each W takes from the richest opponent."),
    "poorest": say("Each W takes from the poorest opponent who has a chip."),
    "dot": say("Each W is named a dot, unless a C would win."),
}


@dataclass(frozen=True, kw_only=True, repr=False)
class Odds:
    """Each seat's chance and the game's length, with the method and its error.

    `error` is the largest for any seat: a bound if exact, an estimate if compressed, the 95%
    half-width if simulated. `lengths[k]` is the chance that exactly k more rolls end the game.
    """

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
    policy: str | None = None
    lengths: tuple[float, ...] = ()

    @property
    def intervals(self) -> dict[str, Any] | None:
        """The 95% interval of each simulated figure, under that figure's name."""
        if not self.games:
            return None
        games, mean, sd = self.games, self.mean_rolls, self.sd_rolls
        fourth = fsum(share * (rolls - mean) ** 4 for rolls, share in enumerate(self.lengths))
        mean_error = Z95 * sd / sqrt(games)
        sd_error = Z95 * sqrt(max(fourth - sd**4, 0) / games) / (2 * sd) if sd else 0.0

        def around(share: float) -> tuple[int, int]:
            reach = Z95 * sqrt(share * (1 - share) / games) + 1 / games
            low, high = max(share - reach, 1 / games), min(share + reach, 1)
            return quantile(self.lengths, low), quantile(self.lengths, high)

        return {
            "win": [wilson(chance, games) for chance in self.win],
            "nobody": wilson(self.nobody, games),
            "mean_rolls": (max(mean - mean_error, 0.0), mean + mean_error),
            "sd_rolls": (max(sd - sd_error, 0.0), sd + sd_error),
            "median_rolls": around(0.5),
            "p95_rolls": around(0.95),
        }

    def to_json(self) -> dict[str, Any]:
        """The attributes that apply, as plain JSON values."""
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        values |= {"intervals": self.intervals, "lengths": values.pop("lengths") or None}
        return {key: _plain(value) for key, value in values.items() if value is not None}

    def __repr__(self) -> str:
        rows = self._rows()
        left, right = (max(len(row[column]) for row in rows) for column in (0, 1))
        return "\n".join([*(f"{a:<{left}}  {b:>{right}}" for a, b in rows), *self._notes()])

    def _repr_html_(self) -> str:
        (seat, chance), *rows = self._rows()
        body = "".join(f"<tr><th>{a}</th><td>{b}</td></tr>" for a, b in rows)
        return (
            f"<table><thead><tr><th>{seat}</th><th>{chance}</th></tr></thead>"
            f"<tbody>{body}</tbody></table><p>{'<br>'.join(map(escape, self._notes()))}</p>"
        )

    def _rows(self) -> list[tuple[str, str]]:
        chances = [*enumerate(self.win, 1), *([("Nobody", self.nobody)] if self.nobody else [])]
        return [("Seat", "Chance"), *((str(who), percent(p, self.error)) for who, p in chances)]

    def _notes(self) -> list[str]:
        length = (
            f"Half of games end within {count(self.median_rolls, 'roll')}, "
            f"and 95% within {self.p95_rolls:,}."
        )
        return [length if self.p95_rolls else "The game is over.", provenance(self)]


class Stopped(KeyboardInterrupt):
    """Ctrl-C during a simulation. `odds` come from the games that were played."""

    def __init__(self, odds: Odds) -> None:
        super().__init__(f"stopped after {count(odds.games or 0, 'game')}")
        self.odds = odds


class Length(TypedDict):
    mean_rolls: float
    sd_rolls: float
    median_rolls: int
    p95_rolls: int
    lengths: tuple[float, ...]


def length_of(weights: Sequence[float]) -> Length:
    """The length fields of `Odds`, from the chance or the count of each number of rolls."""
    total = fsum(weights)
    lengths = tuple(weight / total for weight in weights)
    mean = fsum(rolls * share for rolls, share in enumerate(lengths))
    return Length(
        mean_rolls=mean,
        sd_rolls=sqrt(fsum((rolls - mean) ** 2 * share for rolls, share in enumerate(lengths))),
        median_rolls=quantile(lengths, 0.5),
        p95_rolls=quantile(lengths, 0.95),
        lengths=lengths,
    )


def quantile(lengths: Sequence[float], share: float) -> int:
    """The fewest rolls within which this share of games ends."""
    ended = list(accumulate(lengths))
    return bisect_left(ended, share * ended[-1] - 1e-14)  # rounding must not break an exact tie


def method_used(odds: Odds) -> Message:
    """The method and its error."""
    if odds.method == "simulated":
        return say_count(
            "Simulated: {n} game with seed {seed}, each chance within {error} points "
            "(95% interval).",
            "Simulated: {n} games with seed {seed}, each chance within {error} points "
            "(95% interval).",
            odds.games or 0,
            seed=str(odds.seed),  # to be typed again, so its digits are not grouped
            error=points(odds.error),
        )
    error = one_figure(odds.error)
    if odds.method == "compressed":
        return say("Compressed: each chance within an estimated {error}.", error=error)
    return say("Exact: each chance within {error}.", error=error) if odds.error else say("Exact.")


def provenance(odds: Odds) -> str:
    """The method, its error, and what it assumes of a W."""
    return f"{method_used(odds)} {POLICIES[odds.policy]}" if odds.policy else method_used(odds)


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, tuple | list) else value
