import json
from dataclasses import replace
from math import sqrt

import numpy as np
import pytest
import scipy

from lcr import odds
from lcr.analysis.answer import answer
from lcr.analysis.methods import shipped
from lcr.analysis.question import ask
from lcr.core.rules.ruleset import PRESETS, Rules
from tests.samples import reference
from tools import shipped_tables

TEXT = shipped_tables.path_of("boxed").read_text(encoding="utf-8")
ROWS = {row["players"]: row for row in json.loads(TEXT)}


def boxed(players):
    return shipped.lookup(ask(players=players))


def test_every_row_has_its_method_and_error():
    assert [boxed(n).method for n in range(3, 13)] == ["exact"] * 7 + ["compressed"] * 3
    for players in shipped.ON_THE_BOX:
        row = boxed(players)
        assert 0 < row.error <= (1e-9 if row.method == "exact" else 1e-8)
        assert sum(row.win) == pytest.approx(1, abs=players * row.error)


def test_the_table_reaches_twenty_within_a_millionth():
    for players in range(13, 21):
        row = boxed(players)
        assert (row.method, 0 < row.error <= 1e-6) == ("compressed", True)
        assert sum(row.win) == pytest.approx(1, abs=players * row.error)
        assert answer(ask(players=players)) is row


@pytest.mark.parametrize("players", range(13, 21))
def test_rows_beyond_the_box_agree_with_a_simulation(players):
    row, played = boxed(players), odds(players=players, games=1_000_000, seed=players)
    assert played.win == pytest.approx(row.win, abs=1.5 * played.error)  # 4.5 deviations
    assert played.mean_rolls == pytest.approx(row.mean_rolls, abs=4 * row.sd_rolls / 1000)


@pytest.mark.parametrize(
    "preset", [name for name in PRESETS if not name.startswith(("box", "card"))]
)
def test_every_preset_with_dice_is_shipped_for_small_tables(preset):
    rows = [shipped.lookup(ask(players=players, rules=preset)) for players in range(3, 7)]
    assert [row.method for row in rows] == ["exact"] * 4
    again = odds(players=3, rules=preset, method="exact")
    assert [*rows[0].win, rows[0].nobody] == pytest.approx([*again.win, again.nobody], abs=1e-11)
    assert (rows[0].policy, rows[0].p95_rolls) == (again.policy, again.p95_rolls)
    for players, row in enumerate(rows[1:], 4):
        played = odds(players=players, rules=preset, games=200_000, seed=players)
        assert played.win == pytest.approx(row.win, abs=1.5 * played.error)


def test_the_file_is_as_the_generator_writes_it():
    assert shipped_tables.as_text(list(ROWS.values())) == TEXT


@pytest.mark.parametrize("players", range(3, 7))
def test_small_rows_are_recomputed(players):
    assert shipped_tables.row(shipped_tables.solve(players)) == ROWS[players]


@pytest.mark.parametrize("players", range(3, 9))
def test_rows_match_solvers_written_apart(players):
    (known,) = (r for r in reference("odds.json")["exact"] if r["flags"] == f"--players {players}")
    assert boxed(players).win == pytest.approx(known["win"], abs=boxed(players).error)
    assert boxed(players).mean_rolls == pytest.approx(known["mean_rolls"], abs=1e-7)


@pytest.mark.parametrize("players", range(9, 13))
def test_large_rows_agree_with_a_simulation(players):
    games, row = 4_000_000, boxed(players)
    played = odds(players=players, method="simulate", games=games, seed=players)
    misfit = games * sum((seen - p) ** 2 / p for seen, p in zip(played.win, row.win, strict=True))
    assert scipy.stats.chi2.sf(misfit, players - 1) > 1e-3
    assert played.mean_rolls == pytest.approx(row.mean_rolls, abs=4 * row.sd_rolls / sqrt(games))
    assert played.sd_rolls == pytest.approx(row.sd_rolls, abs=0.04)
    ended = np.cumsum(played.lengths)
    assert ended[: len(row.lengths)] == pytest.approx(np.cumsum(row.lengths), abs=2 / sqrt(games))


def test_a_row_keeps_no_digit_beyond_its_error_and_owns_up_to_the_rounding():
    rough = replace(boxed(3), method="compressed", error=2.7e-5, seconds=12.5)
    row = shipped_tables.row(rough)
    assert (row["win"], row["error"]) == ([0.30684, 0.32802, 0.36514], 4e-5)
    assert "seconds" not in row


def test_the_order_of_the_pips_does_not_matter():
    assert shipped.lookup(ask(players=5, rules=Rules(faces="L.R.C."))) == boxed(5)


@pytest.mark.parametrize(
    "asked",
    [
        {"players": 2},
        {"players": 21},
        {"position": "3,3,3", "turn": 2},
        {"position": "3,3,2"},
        {"players": 4, "rules": Rules(chips=4)},
        {"players": 4, "rules": Rules(faces="..LCR")},
        {"players": 4, "rules": "cards"},
        {"players": 4, "rules": Rules.preset("wild", policy="poorest")},
        {"players": 4, "rules": Rules.preset("wild", knockout=True)},
    ],
)
def test_any_other_question_is_not_in_the_table(asked):
    assert shipped.lookup(ask(**asked)) is None
