"""Write the shipped table: `make table` runs `python -m lcr.analysis.seats.make_shipped`.

The file holds no timing and no digit beyond a figure's error, so that a second run repeats it.
"""

import json
import sys
from pathlib import Path
from typing import Any

from lcr.analysis.compressed import solver
from lcr.analysis.exact import plan
from lcr.analysis.odds import cores
from lcr.analysis.precision import decimals, round_up
from lcr.analysis.question import ask
from lcr.analysis.result import Odds
from lcr.analysis.seats import shipped

MAX_EXACT = 9  # ten players would need 13 GB

# The most decimals kept of a seat's chance, the mean, the deviation and the chance of a length.
PLACES = {"exact": (10, 7, 6, 7), "compressed": (9, 5, 2, 5)}


def solve(players: int) -> Odds:
    question = ask(players=players)
    return plan.solve(question, cores()) if players <= MAX_EXACT else solver.solve(question)


def row(odds: Odds) -> dict[str, Any]:
    """The odds, rounded. The error grows by what the rounding can add."""
    most, mean_places, sd_places, length_places = PLACES[odds.method]
    places = decimals(odds.error, most)
    lengths = [round(chance, length_places) for chance in odds.lengths]
    while not lengths[-1]:
        lengths.pop()
    return {
        "players": len(odds.win),
        "method": odds.method,
        "error": round_up(odds.error + 0.5 / 10**places, places),
        "win": [round(chance, places) for chance in odds.win],
        "mean_rolls": round(odds.mean_rolls, mean_places),
        "sd_rolls": round(odds.sd_rolls, sd_places),
        "median_rolls": odds.median_rolls,
        "p95_rolls": odds.p95_rolls,
        "lengths": [chance or 0.0 for chance in lengths],  # never -0.0
    }


def as_text(rows: list[dict[str, Any]]) -> str:
    """JSON with one field a line, so that a change reads well in a diff."""
    fields = ([f'    "{key}": {json.dumps(value)}' for key, value in row.items()] for row in rows)
    return "[\n" + ",\n".join("  {\n" + ",\n".join(lines) + "\n  }" for lines in fields) + "\n]\n"


def main() -> None:
    rows = []
    for players in shipped.PLAYERS:
        odds = solve(players)
        rows.append(row(odds))
        said = f"{players} players: {odds.method}, error {odds.error:.1e}, {odds.seconds:.0f} s"
        print(said, file=sys.stderr)
    Path(__file__).with_name(shipped.FILE).write_bytes(as_text(rows).encode())


if __name__ == "__main__":
    main()
