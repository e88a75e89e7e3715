import csv
import io
import pickle
import sys
from fractions import Fraction
from itertools import islice

import pytest

import lcr
from lcr.analysis.methods.exact import chain, fractions
from lcr.analysis.question import ask
from tests.analysis.questions import random_question
from tests.samples import reference


@pytest.mark.parametrize(
    "known", reference("more-odds.json")["fractions"], ids=lambda k: k["flags"]
)
def test_they_match_a_solver_written_apart(run, known):
    found = run("odds", *known["flags"].split(), "--fractions", "--json").json["fractions"]
    assert found == {"win": known["win"], "nobody": "0", "mean_rolls": known["mean_rolls"]}


def small_questions():
    asked = (random_question(seed) for seed in range(120))
    return islice((q for q in asked if "W" not in q.rules.faces and fractions.work(q) < 3e6), 16)


@pytest.mark.parametrize(
    "question",
    [
        *small_questions(),
        ask(position=[1, 0, 2, 0, 0, 1], turn=3, rules="final-roll"),
        ask(position=[2, 1, 1, 2], turn=4, rules="knockout"),
    ],
)
def test_they_match_the_plain_chain(question):
    found, truth = fractions.solve(question), chain.solve(question)
    assert [*found.win, found.nobody] == pytest.approx([*truth.win, truth.nobody], abs=1e-11)
    assert found.mean_rolls == pytest.approx(truth.mean_rolls, abs=1e-8)


def test_the_library_gives_fractions_beside_the_decimals():
    odds = lcr.odds(players=2, rules=lcr.Rules(chips=1), fractions=True, details=True)
    assert odds.fractions.win == odds.fractions["win"] == (Fraction(1, 3), Fraction(2, 3))
    assert (odds.win[0], odds.mean_turns) == pytest.approx((1 / 3, 2))
    assert pickle.loads(pickle.dumps(odds)) == odds
    assert lcr.odds(position=[0, 2], fractions=True).fractions.win == (0, 1)


def test_the_page_and_the_sheet_show_them(run):
    flags = ("odds", "--players", 2, "--chips", 1, "--fractions")
    assert run(*flags).out.endswith("Seat 1: 1/3\nSeat 2: 2/3\nMean rolls: 2\n")
    rows = csv.DictReader(io.StringIO(run(*flags, "--csv").out))
    assert [row["win_fraction"] for row in rows] == ["1/3", "2/3"]


def test_one_of_thousands_of_digits_prints():
    long = fractions.LongFraction(1, 10**6000)
    assert str(long) == f"{long}" == "1/1" + "0" * 6000
    assert repr(long).startswith("Fraction(1, 1000")


def test_progress_rises_to_the_end():
    told = []
    fractions.solve(ask(position=[2, 2, 1]), told.append)
    assert (told == sorted(told), len(told) > 4, told[-1]) == (True, True, 1)


def test_four_seats_with_twelve_chips_are_within_reach():
    fractions.check(ask(position=[9, 1, 1, 1], rules="last-chip"))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--players 5", "too large"),
        ("--players 50 --chips 20", "too large"),
        ("--position 500,500", "too large"),
        ("--players 3 --rules wild", "without Ws"),
        ("--players 3 --rules cards", "for dice"),
        ("--players 3 --games 100", "cannot be simulated"),
        ("--players 3 --method compressed", "or compressed"),
    ],
)
def test_what_has_no_fractions_is_refused_before_any_work(run, monkeypatch, flags, cause):
    monkeypatch.delattr(fractions, "solve")
    ran = run("odds", "--fractions", *flags.split())
    assert (ran.code, ran.out, cause in " ".join(ran.err.split())) == (2, "", True)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "flint", None)
    with pytest.raises(lcr.LCRError, match="pip install python-flint"):
        lcr.odds(players=2, fractions=True)
