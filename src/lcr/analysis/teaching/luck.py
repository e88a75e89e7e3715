"""Was it luck? A night's wins beside what the seats predicted, and its faces beside the die's."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lcr.analysis.odds import odds
from lcr.core.night.game import Game
from lcr.core.rules.pieces import FACES
from lcr.core.rules.ruleset import Rules
from lcr.core.wording.english import count, listed
from lcr.core.wording.explain import face_name

SURPRISE = 0.01  # fair play gets a row called unusual in at most this share of nights
FEW_GAMES, FEW_DICE = 30, 300  # below these, even a large bias would often go unseen


class Count(NamedTuple):
    name: str
    seen: int
    expected: float
    low: int  # luck alone lands from low to high at least 95% of the time
    high: int
    p: float  # twice the chance of a count at least this far out, on its side


class Check(NamedTuple):
    about: str  # "wins", "real dice" or "virtual dice"
    trials: int
    counts: tuple[Count, ...]
    die: str = ""

    @property
    def unusual(self) -> list[Count]:
        """Among many rows one is bound to stand out, so each must clear a higher bar."""
        return [row for row in self.counts if row.p * len(self.counts) < SURPRISE]

    @property
    def is_small(self) -> bool:
        return self.trials < (FEW_DICE if self.die else FEW_GAMES)

    @property
    def verdict(self) -> str:
        sample = count(self.trials, "die", "dice") if self.die else count(self.trials, "game")
        if self.unusual:
            rows = listed(f"{r.name} ({r.seen}, against {r.expected:.1f})" for r in self.unusual)
            advice = "check the dice and the typing, and " * (self.about == "real dice")
            return (
                f"Unusual: {rows}. Luck alone does that in fewer than 1 night in "
                f"{1 / SURPRISE:.0f}. It is a hint, not proof: {advice}see if it happens again."
            )
        if self.is_small:
            return f"Nothing beyond luck, but a sample of {sample} would hide even a large bias."
        reach = max(row.high - row.low for row in self.counts) / self.trials
        return (
            f"Nothing beyond luck in {sample}. A bias of less than about "
            f"{count(max(round(100 * reach), 1), 'percentage point')} could still go unseen."
        )

    def to_json(self) -> dict[str, Any]:
        counts = [row._asdict() for row in self.counts]
        unusual = [row.name for row in self.unusual]
        return self._asdict() | {"counts": counts, "unusual": unusual, "verdict": self.verdict}


def check_luck(games: Iterable[Game]) -> list[Check]:
    """The wins of the finished games, then each die. Cards have memory, so they are not counted."""
    games = list(games)
    return [*_wins([game for game in games if game.ended in ("won", "nobody")]), *_faces(games)]


def check_seats(chances: Sequence[float], wins: Sequence[int]) -> Check:
    """Each seat's wins, in games where every seat had the same chance each time."""
    games, seats = sum(wins), enumerate(zip(wins, chances, strict=True), 1)
    return Check(
        "wins", games, tuple(_count(str(s), w, _binomial(games, p)) for s, (w, p) in seats)
    )


def _wins(games: list[Game]) -> Iterator[Check]:
    # For each player, the chance of every number of wins so far.
    spread: dict[str, NDArray[Any]] = defaultdict(lambda: np.ones(1))
    for game in games:
        chances = _seat_chances(game.rules, len(game.players))
        for seat, name in enumerate(game.players):
            chance = chances[seat - game.terms.first]
            spread[name] = np.convolve(spread[name], [1 - chance, chance])
    wins = Counter(game.winner for game in games)
    if games:
        yield Check("wins", len(games), tuple(_count(n, wins[n], s) for n, s in spread.items()))


@cache
def _seat_chances(rules: Rules, players: int) -> tuple[float, ...]:
    return odds(players=players, rules=rules, seed=0).win


def _faces(games: list[Game]) -> Iterator[Check]:
    seen: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for game in games:
        typed = set(game.typed)
        for index, faces in enumerate([] if game.rules.deck else game.rolls):
            seen["real dice" if index in typed else "virtual dice", game.rules.faces].update(faces)
    for (about, die), faces_seen in seen.items():
        thrown = faces_seen.total()
        shares = {face: die.count(face) / len(die) for face in FACES if face in die}
        counts = (
            _count(face_name(face), faces_seen[face], _binomial(thrown, p))
            for face, p in shares.items()
        )
        yield Check(about, thrown, tuple(counts), die)


def _binomial(trials: int, chance: float) -> NDArray[Any]:
    """The chance of each count. SciPy's would cost the party server a second and 60 MB to load."""
    if not 0 < chance < 1:
        return np.eye(1, trials + 1, round(chance) * trials).ravel()
    k = np.arange(trials)
    logs = np.append(0, np.log((trials - k) / (k + 1) * chance / (1 - chance)).cumsum())
    weights = np.exp(logs - logs.max())
    return np.asarray(weights / weights.sum())


def _count(name: str, seen: int, spread: NDArray[Any]) -> Count:
    """`spread[k]` is the chance of a count of k."""
    low, high = np.searchsorted(spread.cumsum(), [0.025, 0.975])
    tail = min(spread[: seen + 1].sum(), spread[seen:].sum())
    expected = float(spread @ np.arange(len(spread)))
    return Count(name, seen, expected, int(low), int(high), min(2 * float(tail), 1.0))
