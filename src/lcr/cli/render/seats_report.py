"""The seat table as a page for the terminal, as JSON, and as rows for a spreadsheet."""

from collections.abc import Sequence
from typing import Any

from rich.table import Table
from rich.text import Text

from lcr.analysis.precision import decimals
from lcr.analysis.present.pace import SECONDS_A_ROLL, duration
from lcr.analysis.result import POLICIES, Odds
from lcr.analysis.seats.by_size import error_in_words
from lcr.cli.render import screen
from lcr.core.rules.ruleset import Rules
from lcr.core.spreadsheet import to_csv
from lcr.core.wording.explain import title

_BESIDE_THE_SEATS = (
    *("nobody", "mean_rolls", "sd_rolls", "median_rolls", "p95_rolls"),
    *("method", "error", "games", "seed", "policy"),
)
_ERRORS = {
    "exact": "a bound if exact",
    "compressed": "an estimate if compressed",
    "simulated": "a 95% interval if simulated",
}


def show(rules: Rules, rows: Sequence[Odds]) -> None:
    screen.show(f"Each seat's chance in percent, {title(rules)}. Seat 1 rolls first.", "bold")
    screen.show()
    most, across = len(rows[-1].win), max((screen.console().width - 7) // 6, 1)
    for first in range(0, most, across):  # a narrow terminal gets the seats in blocks
        screen.show(_chances(rows, range(first, min(first + across, most))))
        screen.show()
    screen.show(_summary(rows))
    screen.show()
    if any(None in _best_and_worst(odds) for odds in rows):
        screen.show("A ? is too close to call.")
    screen.show("Passing the first roll left after each game removes any bias.")
    errors = ", ".join(_ERRORS[method] for method in dict.fromkeys(odds.method for odds in rows))
    screen.show(f"The error is {errors}.", "dim")
    screen.show(f"Typical is the median. Times assume {SECONDS_A_ROLL} seconds a roll.", "dim")
    if policy := rows[0].policy:
        screen.show(POLICIES[policy], "dim")


def as_json(rows: Sequence[Odds]) -> list[dict[str, Any]]:
    """The whole distribution of each length is left to `lcr odds`."""
    return [
        {"players": len(odds.win)} | {k: v for k, v in odds.to_json().items() if k != "lengths"}
        for odds in rows
    ]


def as_csv(rows: Sequence[Odds]) -> str:
    most = len(rows[-1].win)
    lines = (
        [len(odds.win), *odds.win, *[None] * (most - len(odds.win))]
        + [getattr(odds, name) for name in _BESIDE_THE_SEATS]
        for odds in rows
    )
    seats = (f"seat_{seat + 1}" for seat in range(most))
    return to_csv([["players", *seats, *_BESIDE_THE_SEATS], *lines])


def _chances(rows: Sequence[Odds], seats: range) -> Table:
    grid = screen.grid("Players", *(str(seat + 1) for seat in seats), left=0)
    grid.padding = 0  # with five characters a cell, twelve seats then fit in 80 columns
    for odds in rows:
        best, worst = _best_and_worst(odds)
        styles, places = {best: "bold blue", worst: "bold red"}, decimals(100 * odds.error, 2)
        cells = [
            Text(f"{100 * chance:.{places}f}"[:5], styles.get(seat + 1, ""))
            for seat, chance in enumerate(odds.win)
            if seat in seats
        ]
        if cells:
            grid.add_row(str(len(odds.win)), *cells)
    return grid


def _summary(rows: Sequence[Odds]) -> Table:
    carried = any(odds.nobody for odds in rows)
    grid = screen.grid(
        *("Players", "Best\nseat", "Worst\nseat", *(["Nobody\nwins"] if carried else [])),
        *("Typical\nrolls", "Typical\ntime", "1 in 20\nis over", "Method", "Error"),
        left=0,
    )
    grid.padding = (0, 0, 0, 1)
    for odds in rows:
        grid.add_row(
            str(len(odds.win)),
            *(str(seat or "?") for seat in _best_and_worst(odds)),
            *([f"{odds.nobody:.{decimals(100 * odds.error, 2)}%}"] if carried else []),
            _rolls(odds, "median_rolls"),
            duration(odds.median_rolls),
            _rolls(odds, "p95_rolls"),
            odds.method,
            error_in_words(odds),
        )
    return grid


def _rolls(odds: Odds, name: str) -> str:
    """A number of rolls, or the range that a simulation leaves open."""
    low, high = intervals[name] if (intervals := odds.intervals) else [getattr(odds, name)] * 2
    return f"{low}-{high}" if low < high else str(low)


def _best_and_worst(odds: Odds) -> list[int | None]:
    """Seats count from 1. Each is named only if the error sets it apart from the next."""
    order = sorted(range(len(odds.win)), key=odds.win.__getitem__)
    return [
        seat + 1 if abs(odds.win[seat] - odds.win[rival]) > 2 * odds.error else None
        for seat, rival in ((order[-1], order[-2]), (order[0], order[1]))
    ]
