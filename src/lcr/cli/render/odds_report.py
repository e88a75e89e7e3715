"""Odds as a page for the terminal, and as rows for a spreadsheet."""

import json

from rich.table import Table

from lcr.analysis.precision import decimals, margin, percent_places, round_up
from lcr.analysis.present import findings
from lcr.analysis.present.findings import Figure
from lcr.analysis.question import Question
from lcr.analysis.result import Odds, provenance
from lcr.cli.render import screen
from lcr.core.spreadsheet import to_csv

_FOR_THE_TABLE = (
    *("nobody", "mean_rolls", "sd_rolls", "median_rolls", "p95_rolls"),
    *("method", "games", "seed", "policy"),
)


def show(question: Question, odds: Odds) -> None:
    screen.show(findings.headline(question), "bold")
    screen.show()
    screen.show(_seats(question, odds))
    screen.show()
    screen.show(findings.verdict(question, odds))
    if question.position.turn is not None:
        for sentence in findings.length(question, odds):
            screen.show(_signs(sentence))
        screen.show(provenance(odds), "dim")


def as_json(odds: Odds) -> str:
    """One key a line, so that hundreds of lengths do not push the answer off the screen."""
    lines = (f'  "{key}": {json.dumps(value)}' for key, value in odds.to_json().items())
    return "{\n" + ",\n".join(lines) + "\n}"


def as_csv(question: Question, odds: Odds) -> str:
    """One row a seat. What holds for the whole table is repeated in each."""
    shared = [getattr(odds, name) for name in _FOR_THE_TABLE]
    rows = (
        [number, *seat.win, seat.from_fair.value, seat.chips.value, *shared]
        for number, seat in enumerate(findings.seats(question, odds), 1)
    )
    return to_csv([["seat", "win", "error", "from_fair", "chips_gained", *_FOR_THE_TABLE], *rows])


def _seats(question: Question, odds: Odds) -> Table:
    seats, midway = findings.seats(question, odds), not question.is_start
    places = percent_places(odds.error) if odds.games else min(percent_places(odds.error), 2)
    chip_places = decimals(max(seat.chips.error for seat in seats), max(places, 2))

    def cell(figure: Figure, scale: int, places: int, sign: str = "", unit: str = "") -> str:
        text = f"{scale * figure.value:{sign}z,.{places}f}{unit}"
        error = round_up(scale * figure.error, places)
        return _signs(f"{text} +/-{error:,.{places}f}") if odds.games else text

    grid = screen.grid(
        "Seat",
        *(["Holds"] if midway else []),
        "Chance",
        f"Points from a fair {findings.fair_share(odds):.{min(places, 2)}%}",
        "Chips to gain" if midway else "Chips a game",
    )
    for number, (seat, held) in enumerate(zip(seats, question.position.chips, strict=True), 1):
        grid.add_row(
            str(number),
            *([f"{held:,}"] if midway else []),
            cell(seat.win, 100, places, unit="%"),
            cell(seat.from_fair, 100, places, "+"),
            cell(seat.chips, 1, chip_places, "+"),
        )
    if odds.nobody:
        nobody = Figure(odds.nobody, margin(odds.nobody, odds.games) if odds.games else odds.error)
        grid.add_row("Nobody", *([""] if midway else []), cell(nobody, 100, places, unit="%"))
    return grid


def _signs(text: str) -> str:
    return text.replace("+/-", screen.glyph("±", "+/-"))
