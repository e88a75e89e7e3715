from dataclasses import replace

import pytest

import lcr
from lcr.analysis.present import findings
from lcr.analysis.present.pace import duration
from lcr.analysis.question import ask


@pytest.mark.parametrize(
    ("win", "error", "said"),
    [
        ((0.1, 0.2, 0.3, 0.4), 0.04, "Seat 4 is best, and seat 1 is worst;"),
        ((0.1, 0.11, 0.39, 0.4), 0.01, "Seat 3 or 4 is best, and seat 1 or 2 is worst;"),
        ((0.5, *[0.1] * 5), 0.01, "Seat 1 is best;"),
        ((0.23, 0.24, 0.26, 0.27), 0.016, "The error is too wide"),
        ((0.5, 0.5), 1e-13, "Every seat has the same chance"),
        ((0.5, 0.5), 2e-9, "Every seat has the same chance"),  # as if compressed
    ],
)
def test_seats_are_named_only_where_the_error_allows(win, error, said):
    odds = replace(lcr.odds(players=2), win=win, error=error)
    assert findings.verdict(ask(players=len(win)), odds).startswith(said)


@pytest.mark.parametrize(
    ("asked", "gained"),
    [({"players": 3, "rules": "final-roll"}, 0), ({"position": [3, 1, 0], "pot": 5}, 5)],
)
def test_the_seats_together_gain_only_the_pot(asked, gained):
    seats = findings.seats(ask(**asked), lcr.odds(**asked))
    assert sum(seat.chips.value for seat in seats) == pytest.approx(gained, abs=1e-9)
    assert sum(seat.from_fair.value for seat in seats) == pytest.approx(0, abs=1e-9)


def test_a_handful_of_games_says_nothing_of_the_length():
    (sentence,) = findings.length(ask(players=3), lcr.odds(players=3, games=1))
    assert "100 games or more" in sentence


def test_rolls_become_time_at_the_table():
    assert [duration(rolls) for rolls in (5, 28, 1500)] == ["30 s", "3 min", "2.5 h"]
