import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import scipy

import lcr
from lcr.analysis.answer import answer
from lcr.analysis.live import live_odds
from lcr.analysis.methods import shipped
from lcr.analysis.methods.simulate.counts import Counts
from lcr.analysis.methods.simulate.simulator import odds_from
from lcr.analysis.plan import Budget
from lcr.analysis.precision import margin, percent, wilson
from lcr.analysis.present.method import POLICIES
from lcr.analysis.question import ask
from lcr.core.rules.move import Position, start
from lcr.core.rules.ruleset import PRESETS, Rules


def test_a_game_is_answered_from_where_it_stands():
    game = lcr.Game(["Ann", "Bob", "Cy"], first="Ann")
    game.roll("LC.")
    assert lcr.odds(game).win == lcr.odds(position=[1, 4, 3], turn=2, pot=1).win


def test_a_waiting_wild_follows_the_policy():
    game = lcr.Game(["Ann", "Bob", "Cy"], first="Ann", rules="wild")
    game.roll("WR.", ask=True)
    assert game.pending
    assert lcr.odds(game).win == lcr.odds(position=[3, 3, 3], turn=2, rules="wild").win


def test_a_card_game_knows_what_is_left_in_the_pile():
    rules = lcr.Rules.preset("cards")
    assert live_odds(rules, Position((1, 1, 0), 7, pile="CCC")).win == (0, 1, 0)
    assert live_odds(rules, Position((1, 1, 0), 7, pile=".")).win[0] > 0.5


def test_a_finished_game_is_certain():
    game = lcr.Game(["Ann", "Bob", "Cy"], seed=7).play()
    odds = lcr.odds(game, method="simulate")
    assert odds.win == tuple(name == game.winner for name in game.players)
    assert (odds.method, odds.error, odds.mean_rolls, odds.p95_rolls) == ("exact", 0, 0, 0)
    assert live_odds(Rules.preset("final-roll"), Position((0, 0, 0), 9, None)).nobody == 1


def test_an_empty_seat_passes_the_turn_left():
    assert ask(position="3,1,0,2", turn=3) == ask(position=[3, 1, 0, 2], turn=4)
    assert ask(position=" 3 1  0 2 ") == ask(position="3, 1, 0, 2")


@pytest.mark.parametrize(
    ("asked", "method"),
    [
        ({"players": 9}, "exact"),
        ({"players": 12}, "compressed"),
        ({"players": 12, "seed": 1}, "compressed"),
        ({"players": 13, "seed": 1}, "simulated"),
        ({"players": 21}, "simulated"),
        ({"players": 5, "rules": "last-chip"}, "exact"),
        ({"players": 4, "rules": "wild"}, "exact"),
        ({"position": [1, 1, 1] + [0] * 17}, "exact"),
        ({"players": 5, "rules": "wild"}, "exact"),
        ({"players": 9, "rules": "wild"}, "simulated"),
        ({"players": 3, "rules": "cards"}, "simulated"),
        ({"players": 3, "games": 1000}, "simulated"),
    ],
)
def test_auto_is_exact_where_it_can_be(asked, method):
    assert lcr.odds(**asked).method == method


def test_a_smaller_budget_simulates_sooner_and_less():
    question = ask(position=[3, 3, 2], rules="wild")
    less, more = (answer(question, budget=Budget(0, seconds)) for seconds in (0.001, 0.01))
    assert (answer(question).method, less.method) == ("exact", "simulated")
    assert less.games < more.games


def test_every_policy_has_its_sentence():
    (policy,) = (rule for rule in Rules.each_rule() if rule.name == "policy")
    assert set(policy.choices) <= set(POLICIES)


def test_only_auto_answers_from_the_shipped_table():
    known = shipped.lookup(ask(players=3))
    assert answer(ask(players=3)) is known
    for method in ("exact", "compressed"):
        odds = lcr.odds(players=3, method=method)
        assert (odds.method, odds.seconds > 0) == (method, True)
        assert odds.win == pytest.approx(known.win, abs=odds.error + known.error)


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({}, "how many players"),
        ({"players": 1}, "from 2 to 50"),
        ({"players": True}, "from 2 to 50"),
        ({"players": 4.0}, "whole number"),
        ({"players": 4, "position": [1, 1]}, "only one"),
        ({"players": 4, "turn": 2}, "give a position"),
        ({"position": 5}, "each seat's chips"),
        ({"position": [3]}, "2 to 50 seats"),
        ({"position": [1] * 51}, "2 to 50 seats"),
        ({"position": [3, -1]}, "seat 2"),
        ({"position": [3, 1.5]}, "seat 2"),
        ({"position": [0, 0, 0]}, "Nobody has a chip"),
        ({"position": [600, 600]}, "at most 1,000 chips"),
        ({"position": [1, 1], "turn": 0}, "from 1 to 2"),
        ({"position": [1, 1], "pot": -1}, "The pot"),
        ({"position": [1, 1], "pot": 400, "rules": "wild"}, "never end"),
        ({"players": 4, "rules": "poker"}, "no 'poker' rules"),
        ({"players": 4, "method": "guess"}, "auto, exact, compressed or simulate"),
        ({"players": 4, "games": 0}, "number of games"),
        ({"players": 4, "seed": -1}, "seed"),
        ({"players": 4, "workers": 0}, "workers"),
        ({"players": 4, "method": "exact", "games": 5}, "plays no games"),
        ({"players": 4, "scheduler": " "}, "an address"),
        ({"players": 4, "scheduler": "tcp://127.0.0.1:1", "workers": 2}, "its own workers"),
        ({"game": 4}, "players=4"),
        ({"game": lcr.Game(["A", "B", "C"]), "rules": "wild"}, "its own"),
    ],
)
def test_an_impossible_question_is_refused(asked, message):
    with pytest.raises(lcr.LCRError, match=message):
        lcr.odds(**asked)


def test_odds_print_as_a_table_that_names_the_method_and_policy():
    odds = lcr.odds(players=3, rules="wild")
    for printed in (str(odds), repr(odds), odds._repr_html_()):
        for part in ("31.29%", "35.81%", "Exact", "richest"):
            assert part in printed
    assert "Nobody  20.01%" in str(lcr.odds(players=3, rules="final-roll"))


def test_json_holds_the_attributes_that_apply():
    odds = lcr.odds(players=3, games=1000, seed=1)
    data = odds.to_json()
    assert data == json.loads(json.dumps(data))
    assert all(hasattr(odds, key) for key in data)
    assert (data["games"], data["seed"], sum(data["lengths"])) == (1000, 1, pytest.approx(1))
    assert not {"games", "seed", "intervals", "policy"} & set(lcr.odds(players=2).to_json())


def test_only_supported_digits_are_printed():
    printed = [percent(0.123456789, error) for error in (0.2, 0.005, 2e-4, 3e-7, 1e-12, 0)]
    assert printed == ["12%", "12.3%", "12.35%", "12.34568%", "12.35%", "12.35%"]
    assert "8.12%" in str(lcr.odds(players=12))  # compressed, which prints like exact


@pytest.mark.parametrize(
    ("chance", "error", "printed"),
    [
        (0.999966, 1e-12, ">99.99%"),
        (0.000034, 1e-12, "<0.01%"),
        (0.99994, 1e-12, "99.99%"),
        (0.00006, 1e-12, "0.01%"),
        (0.999966, 3e-6, "99.9966%"),
        (0.996, 0.02, ">99%"),
        (1.0, 0.002, ">99.9%"),  # every simulated game is not every game
        (0.0, 0.002, "<0.1%"),
        (1.0, 0, "100.00%"),
        (0.0, 1e-12, "0.00%"),
    ],
)
def test_only_a_certainty_prints_as_one(chance, error, printed):
    assert percent(chance, error) == printed


def test_a_near_certainty_prints_as_one_nowhere(run):
    odds = lcr.odds(position=[30, 1], turn=2, rules=Rules(faces="..CCCL"))
    assert 0.99995 < odds.win[0] < 1
    for printed in (
        repr(odds),
        odds._repr_html_(),
        run("odds", "--position", "30,1", "--faces", "..CCCL", "--turn", 2).out,
    ):
        assert ("99.99%" in printed, "100.00%" in printed, " 0.00%" in printed) == (
            True,
            False,
            False,
        )


@pytest.mark.parametrize(("seats", "rules"), [(12, "boxed"), (4, "final-roll"), (5, "wild")])
def test_a_simulations_error_covers_all_seats_together(seats, rules):
    question, games = ask(players=seats, rules=rules), 5000
    truth, draw = answer(question), np.random.default_rng(seats)
    chances = np.array([*truth.win, truth.nobody])
    missed = by_a_seats_own_interval = 0
    for wins in draw.multinomial(games, chances / chances.sum(), 1000):
        odds = odds_from(question, Counts(wins, np.array([0, games]), 0), 0, 0)
        gap = np.abs(wins / games - chances).max()
        missed += gap > odds.error
        by_a_seats_own_interval += gap > margin(max(odds.win), games)
    assert 5 < missed < 65  # of 1,000, where 50 are allowed for
    assert by_a_seats_own_interval > 120


def test_the_interval_of_a_share_is_wilsons():
    for wins in (0, 1, 37, 100):
        assert wilson(wins / 100, 100) == pytest.approx(
            scipy.stats.binomtest(wins, 100).proportion_ci(method="wilson")
        )


@pytest.mark.parametrize("name", PRESETS)
def test_live_odds_are_within_half_a_point_at_twelve_seats(name):
    rules = Rules.preset(name)
    for chips in [(3,) * 12, (14, 0, 0, 1, 0, 2, 0, 1, 0, 0, 1, 0), (20, *[0] * 5, 16, *[0] * 5)]:
        assert live_odds(rules, Position(chips, 36 - sum(chips))).error <= 0.005


def test_live_odds_are_the_same_from_any_thread():
    tables = [
        (rules, start(rules, 50)) for rules in (Rules.preset("boxed"), Rules.preset("wild"))
    ] * 2
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda table: live_odds(*table).win, tables))
    assert together == [live_odds(*table).win for table in tables]


def test_asking_and_refusing_load_nothing_heavy():
    code = """
import sys, lcr, lcr.analysis.present.findings
try:
    lcr.odds(players=20, method="exact")
except lcr.LCRError:
    print(sorted({"numpy", "numba", "scipy", "rich", "matplotlib"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_a_cached_kernel_runs_without_the_compiler():
    win = lcr.odds(players=5, games=999, seed=1).win
    code = "import lcr, sys; print(lcr.odds(players=5, games=999, seed=1).win, [*sys.modules])"
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.startswith(str(win))
    assert "numba.np.arraymath" not in printed  # which it would load first, with SciPy's algebra
