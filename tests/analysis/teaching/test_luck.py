from itertools import cycle

import pytest
from scipy.stats import binom

from lcr import Night
from lcr.analysis.teaching.luck import SURPRISE, check_luck, check_seats

THREE = ["Ann", "Bob", "Cy"]


def test_wins_are_predicted_from_the_seat_that_each_had():
    wins, dice = check_luck(Night(THREE, first="Bob", seed=1).play().games)
    assert [row.expected for row in wins.counts] == pytest.approx(
        [0.3651, 0.3068, 0.3280], abs=1e-4
    )
    assert "would hide even a large bias" in wins.verdict
    assert (dice.about, dice.counts[0].expected) == ("virtual dice", pytest.approx(dice.trials / 2))


def test_fair_nights_are_rarely_called_unusual():
    nights = (Night(THREE, seed=seed).play(games=9) for seed in range(150))
    checks = [check for night in nights for check in check_luck(night.games)]
    alarms = sum(bool(check.unusual) for check in checks)
    assert alarms <= binom.ppf(0.99, len(checks), SURPRISE)  # as many as that rate itself may give


def test_loaded_real_dice_are_noticed():
    night, faces = Night(THREE, first="Ann"), cycle("..LCCCR.")
    for _ in range(12):
        game = night.deal()
        while not game.over:
            game.roll("".join(next(faces) for _ in range(game.dice)))
    dice = check_luck(night.games)[1]
    assert dice.about == "real dice"
    assert "C" in [row.name for row in dice.unusual]
    assert "not proof" in dice.verdict


def test_three_wins_in_a_row_are_not_over_read():
    night = Night(THREE, first="Ann")
    for _ in range(3):
        game = night.deal()
        while not game.over:
            game.roll(("." if game.turn == "Ann" else "C") * game.dice)
    wins = check_luck(night.games)[0]
    assert wins.counts[0].p == pytest.approx(2 * 0.306843 * 0.328019 * 0.365138, rel=1e-4)
    assert not wins.unusual


def test_cards_and_unfinished_games_are_not_counted():
    night = Night(THREE, rules="cards")
    night.deal().roll()
    assert check_luck(night.games) == []


@pytest.mark.parametrize(
    ("chance", "wins", "games"), [(0.25, 9, 20), (0.02, 1900, 100_000), (0, 0, 5), (1, 5, 5)]
)
def test_the_usual_range_is_the_binomials(chance, wins, games):
    row = check_seats([chance, 1 - chance], [wins, games - wins]).counts[0]
    tail = min(binom.cdf(wins, games, chance), binom.sf(wins - 1, games, chance))
    assert (row.low, row.high) == binom.interval(0.95, games, chance)
    assert (row.expected, row.p) == pytest.approx((chance * games, min(2 * tail, 1)))
