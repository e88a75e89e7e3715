"""`simulate`, `chain`, `advise` and `table`, and how results show, plot and become DataFrames."""

import sys

import numpy as np
import pytest
from scipy.sparse import identity
from scipy.sparse.linalg import spsolve

import lcr

ROLL = {"position": [3, 1, 2], "pot": 1, "roll": "WL."}


def test_games_are_columns_that_a_seed_repeats_on_any_number_of_threads():
    games = lcr.simulate(players=4, rules="final-roll", games=200_000, seed=1, workers=1)
    again = lcr.simulate(players=4, rules="final-roll", games=200_000, seed=1, workers=3)
    assert list(games) == ["winner", "rolls", "turns", "pot", "comeback"]
    assert all(np.array_equal(games[name], again[name]) for name in games)
    assert (games["turns"] >= games["rolls"]).all()
    assert (games["pot"][games["winner"] == 0] == 12).all()

    odds = lcr.odds(players=4, rules="final-roll", games=200_000, seed=1, details=True)
    assert list(np.bincount(games["winner"]) / 200_000) == [odds.nobody, *odds.win]
    assert (games["comeback"].mean(), games["pot"].mean()) == (odds.comeback, odds.mean_pot)


def test_unseeded_games_keep_the_seed_that_repeats_them():
    games = lcr.simulate(players=3, rules="cards", games=50)
    again = lcr.simulate(players=3, rules="cards", games=50, seed=games.seed)
    assert list(games["rolls"]) == list(again["rolls"])


def test_nobody_comes_back_from_a_knockout():
    games = lcr.simulate(players=5, rules="knockout", games=2000, seed=1)
    assert not games["comeback"].any()
    assert (games["turns"] > games["rolls"]).any()


def test_a_finished_game_is_its_own_result():
    assert lcr.simulate(position=[0, 2], pot=4, games=1).to_pandas().values.tolist() == [
        [2, 0, 0, 4, False]
    ]
    positions, step = lcr.chain(position=[0, 2])
    assert (len(positions), step.nnz) == (1, 0)


@pytest.mark.parametrize("rules", ["boxed", "knockout", "wild"])
def test_the_chain_gives_the_odds(rules):
    chain = lcr.chain(position=[2, 1, 3], turn=2, rules=rules)
    assert (chain.positions[0].chips, chain.positions[0].turn) == ((2, 1, 3), 1)
    in_play = [position.turn is not None for position in chain.positions]
    assert chain.step.sum(axis=1) == pytest.approx(np.array(in_play, float))
    won = np.array([position.winner == 2 for position in chain.positions], float)
    chance = spsolve((identity(len(won)) - chain.step).tocsc(), won)[0]
    assert chance == pytest.approx(lcr.odds(position=[2, 1, 3], turn=2, rules=rules).win[2])


@pytest.mark.parametrize(
    ("asked", "flags"),
    [
        (ROLL, "--position 3,1,2 --pot 1 --roll WL."),
        (
            ROLL | {"games": 500, "seed": 1},
            "--position 3,1,2 --pot 1 --roll WL. --games 500 --seed 1",
        ),
        ({"position": [2, 1, 2]}, "--position 2,1,2"),
    ],
)
def test_advice_has_the_commands_keys_as_attributes(run, asked, flags):
    advice, printed = lcr.advise(**asked), run("advise", *flags.split(), "--json").json
    assert {key: getattr(advice, key) for key in printed} == advice.to_json() == printed


def test_a_game_is_advised_on_the_w_that_it_waits_for():
    game = lcr.Game(["Ann", "Bob", "Cy"], first="Ann", rules="wild")
    game.roll("WL.", ask=True)
    assert lcr.advise(game).choices == lcr.advise(players=3, roll="WL.").choices
    with pytest.raises(lcr.LCRError, match="leave out the roll"):
        lcr.advise(game, roll="W..")


def test_the_table_has_the_commands_keys_as_attributes(run):
    table, printed = lcr.table(to=20), run("table", "--to", 20, "--json").json
    assert [row.players for row in table] == list(range(3, 21))
    assert all(hasattr(table[0], key) for key in printed[0])
    assert table.to_json() == printed
    assert lcr.table("knockout", to=3)[0].win == lcr.odds(players=3, rules="knockout").win


RESULTS = {
    "odds": (lambda: lcr.odds(players=4), (4, 4), "23.93%"),
    "table": (lambda: lcr.table(to=4), (2, 14), "23.93%"),
    "choices": (lambda: lcr.advise(**ROLL), (2, 1), "Take from Seat"),
    "skill": (lambda: lcr.advise(position=[2, 1, 2]), (1, 5), "Playing best"),
    "games": (lambda: lcr.simulate(players=3, games=99, seed=1), (99, 5), "comeback"),
}


@pytest.mark.parametrize("name", RESULTS)
def test_a_result_shows_plots_and_becomes_a_frame(name, tmp_path):
    make, shape, words = RESULTS[name]
    result = make()
    assert words in repr(result)
    assert words in getattr(result, "_repr_html_", result.__repr__)()
    assert result.to_pandas().shape == shape
    assert result.plot(str(tmp_path / "plot.svg")).axes
    assert "<svg" in (tmp_path / "plot.svg").read_text(encoding="utf-8")


def test_a_notebook_shows_a_plot_without_pyplot():
    assert lcr.advise(**ROLL).plot()._repr_png_().startswith(b"\x89PNG")


def test_pandas_takes_lists_and_columns_as_they_are():
    import pandas as pd

    assert list(pd.DataFrame(lcr.table(to=4)).players) == [3, 4]
    assert list(pd.DataFrame(lcr.advise(**ROLL).choices).choice) == [2, 3]
    assert pd.DataFrame(lcr.simulate(players=3, games=5)).shape == (5, 5)
    assert pd.DataFrame(lcr.chain(position=[1, 2]).positions).chips[0] == (1, 2)


def test_pandas_is_optional(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(lcr.LCRError, match="pip install pandas"):
        lcr.simulate(players=3, games=5).to_pandas()


@pytest.mark.parametrize(
    ("function", "asked", "message"),
    [
        ("simulate", {"players": 3, "games": 0}, "number of games"),
        ("simulate", {"players": 3, "games": 10**9}, "50,000,000"),
        ("simulate", {"players": 3, "seed": -1}, "seed"),
        ("chain", {"players": 8}, "too large"),
        ("chain", {"players": 3, "rules": "cards"}, "for dice"),
        ("advise", {"players": 3, "rules": "boxed"}, "nothing to choose"),
        ("advise", {"players": 3, "games": 10}, "give a roll"),
        ("advise", {"players": 3, "roll": 5}, "its faces"),
        ("table", {"to": 21}, "from 3 to 20"),
        ("table", {"to": 2}, "from 3 to 20"),
    ],
)
def test_refusals_name_the_cause_and_no_flag(function, asked, message):
    with pytest.raises(lcr.LCRError, match=message) as refusal:
        getattr(lcr, function)(**asked)
    assert "--" not in str(refusal.value)


def test_a_chain_shows_its_size_and_not_every_position():
    chain = lcr.chain(players=3)
    assert repr(chain).startswith(f"<Chain of {len(chain.positions)} positions, from ")
    assert len(repr(chain)) < 200
