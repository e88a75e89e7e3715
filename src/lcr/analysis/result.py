"""The answer to an odds question."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import InitVar, dataclass, field, fields
from fractions import Fraction
from itertools import accumulate
from math import fsum, sqrt
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from lcr.analysis.precision import Z95, percent, wilson
from lcr.analysis.present.method import details_in_words, provenance
from lcr.analysis.present.notebook import Picture, data_frame, grid_as_html, grid_as_text
from lcr.analysis.question import Question
from lcr.core.errors import LCRError
from lcr.core.wording.english import count

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from lcr.analysis.exact.fractions import Fractions


@dataclass(frozen=True, kw_only=True, repr=False)
class Odds:
    """Each seat's chance and the game's length, with the method and its error.

    `error` covers all the seats at once: a bound if exact, an estimate if compressed, and 95% sure
    if simulated. `lengths[k]` is the chance that exactly k more rolls end the game.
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
    strategies: tuple[str, ...] | None = None  # their names, in place of a policy
    mean_turns: float | None = None
    mean_pot: float | None = None
    comeback: float | None = None
    sd_turns: float | None = None
    sd_pot: float | None = None
    fractions: "Fractions | None" = field(default=None, hash=False)
    lengths: tuple[float, ...] = ()
    question: InitVar[Question | None] = None  # for the plot: no field, so no part of the data

    def __post_init__(self, question: Question | None) -> None:
        object.__setattr__(self, "question", question)

    @property
    def intervals(self) -> dict[str, Any] | None:
        """The 95% interval of each simulated figure on its own, under that figure's name."""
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

        intervals = {
            "win": [wilson(chance, games) for chance in self.win],
            "nobody": wilson(self.nobody, games),
            "mean_rolls": (max(mean - mean_error, 0.0), mean + mean_error),
            "sd_rolls": (max(sd - sd_error, 0.0), sd + sd_error),
            "median_rolls": around(0.5),
            "p95_rolls": around(0.95),
        }
        if self.comeback is not None:
            for name in "turns", "pot":
                value = getattr(self, f"mean_{name}")
                reach = Z95 * getattr(self, f"sd_{name}") / sqrt(games)
                intervals[f"mean_{name}"] = (max(value - reach, 0.0), value + reach)
            intervals["comeback"] = wilson(self.comeback, games)
        return intervals

    def plot(self, path: Picture = None) -> "Figure":
        """The chances beside the game's length. With a `path`, the picture is saved there too."""
        from lcr.analysis.present import plots

        return plots.kept(plots.draw(self._asked(), self), path)

    def to_pandas(self) -> Any:
        """A DataFrame with a row for each seat."""
        from lcr.analysis.present.findings import seat_rows

        return data_frame(seat_rows(self._asked(), self), index="seat")

    def _asked(self) -> Question:
        question: Question | None = vars(self)["question"]
        if question is None:
            raise LCRError("These odds do not say what was asked, so get them from lcr.odds.")
        return question

    def to_json(self) -> dict[str, Any]:
        """The attributes that apply, as plain JSON values."""
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        values |= {"intervals": self.intervals, "lengths": values.pop("lengths") or None}
        return {key: _plain(value) for key, value in values.items() if value is not None}

    def __repr__(self) -> str:
        return grid_as_text(self._rows(), self._notes())

    def _repr_html_(self) -> str:
        return grid_as_html(self._rows(), self._notes())

    def _rows(self) -> list[tuple[str, str]]:
        chances = [*enumerate(self.win, 1), *([("Nobody", self.nobody)] if self.nobody else [])]
        return [("Seat", "Chance"), *((str(who), percent(p, self.error)) for who, p in chances)]

    def _notes(self) -> list[str]:
        length = (
            f"Half of games end within {count(self.median_rolls, 'roll')}, "
            f"and 95% within {self.p95_rolls:,}."
        )
        if not self.p95_rolls:
            return ["The game is over.", provenance(self)]
        return [length, *details_in_words(self), provenance(self)]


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


def _plain(value: Any) -> Any:
    if isinstance(value, Fraction):
        return str(value)
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, tuple | list) else value
