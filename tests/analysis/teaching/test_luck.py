from itertools import cycle, islice, product

import numpy as np
import pytest
import scipy

from lcr import Night, Rules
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
    # As many as that rate itself may give.
    assert alarms <= scipy.stats.binom.ppf(0.99, len(checks), SURPRISE)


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
    tail = min(
        scipy.stats.binom.cdf(wins, games, chance), scipy.stats.binom.sf(wins - 1, games, chance)
    )
    assert (row.low, row.high) == scipy.stats.binom.interval(0.95, games, chance)
    assert (row.expected, row.p) == pytest.approx((chance * games, min(2 * tail, 1)))


def test_a_table_can_be_unusual_though_no_seat_is():
    check = check_seats([1 / 12] * 12, [10, 0] * 6)
    assert not check.outliers
    assert check.table_p < 1e-3
    assert check.to_json()["unusual"] == ["2", "4", "6", "8", "10", "12"]  # below their range
    assert check.verdict.startswith("Unusual: the counts as a whole")


def test_the_whole_tables_chance_is_the_multinomials():
    chances, wins = np.array([0.2, 0.3, 0.5]), [6, 3, 3]
    tables = np.array([t for t in product(range(13), repeat=3) if sum(t) == 12])
    strayed = ((np.vstack([wins, tables]) - 12 * chances) ** 2 / chances).sum(1)
    exact = scipy.stats.multinomial.pmf(tables, 12, chances)[strayed[1:] >= strayed[0] - 1e-9].sum()
    assert check_seats(chances, wins).table_p == pytest.approx(exact, rel=0.25)


@pytest.mark.parametrize(
    ("chances", "games", "simulated_from"),
    [
        ([0.239, 0.243, 0.256, 0.262], 20, None),
        ([1 / 12] * 12, 60, None),
        ([1 / 2, 1 / 6, 1 / 6, 1 / 6], 900, None),
        ([1 / 4] * 4, 600, 400),  # a prediction that is rougher than the sample
    ],
)
@pytest.mark.usefixtures("rows_counted_once")
def test_false_alarms_are_no_commoner_than_stated(chances, games, simulated_from):
    luck, tables, alarms = np.random.default_rng(1), 2000, 0
    for wins in luck.multinomial(games, chances, tables):
        predicted = chances
        if simulated_from:
            predicted = luck.multinomial(simulated_from, chances) / simulated_from
        alarms += bool(check_seats(predicted, wins.tolist(), simulated_from).unusual)
    assert 0 < alarms <= SURPRISE * tables


def test_a_simulated_prediction_widens_the_usual_range():
    row = check_seats([0.25, 0.75], [250, 750], simulated_from=400).counts[0]
    assert (row.low, row.high) == scipy.stats.betabinom.interval(0.95, 1000, 100.5, 300.5)


def test_a_night_that_two_of_four_never_win():
    night = Night([*THREE, "Di"], first="Ann")
    for winner in ["Ann", "Bob"] * 10:
        game = night.deal()
        while not game.over:
            game.roll(("." if game.turn == winner else "C") * game.dice)
    wins = check_luck(night.games)[0]
    assert not wins.outliers
    assert wins.verdict.startswith("Unusual")


def test_faces_that_are_off_only_together():
    night = Night(THREE, first="Ann", rules=Rules(faces="..LLCR"))
    faces = iter(
        np.random.default_rng(0).permutation([*"." * 232, *"L" * 168, *"C" * 122, *"R" * 78])
    )
    for _ in range(600):
        game = night.games[-1] if night.games and not night.games[-1].over else night.deal()
        if len(roll := "".join(islice(faces, game.dice))) < game.dice:
            break
        game.roll(roll)
    dice = check_luck(night.games)[1]
    assert not dice.outliers
    assert [row.name for row in dice.unusual] == ["dot", "L", "C", "R"]


def test_games_that_nobody_won_are_a_row():
    night = Night(THREE, rules="final-roll", seed=1).play(games=12)
    wins = check_luck(night.games)[0]
    assert [row.name for row in wins.counts] == [*THREE, "nobody"]
    assert sum(row.seen for row in wins.counts) == 12
    assert sum(row.expected for row in wins.counts) == pytest.approx(12)
