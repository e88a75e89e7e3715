import pytest

from lcr import LCRError, Rules
from lcr.cli.prompt.actions.changes import read_chips, read_rules

FOUR = ["Ann", "Bob", "Cash", "Player 4"]
REAL = ("play", *FOUR, "--real-dice")
CASH = ("--stake", "$1", "--adults", "--cash")


def test_a_pipe_of_winners_keeps_the_score_for_cash(run, typing):
    typing("winner bob", "winner Player 4", "winner Bob", terminal=False)
    night = run(*REAL, *CASH, "--starter", "winner", "--games", 3, "--json").json
    assert [game["first"] for game in night["games"]] == ["Ann", "Bob", "Player 4"]
    assert (night["balances"]["Bob"], night["payments"]) == ("15.00", [])


def test_a_correction_and_then_more_rolls(run, typing):
    typing("LC.", "chips 0 1 2 0", "turn cash", "Cash C C", terminal=False)
    ran = run(*REAL, "--json")
    [game] = ran.json["games"]
    assert (game["winner"], len(game["corrections"])) == ("Bob", 2)
    assert "with 9 in the pot and Cash next" in ran.err


def test_a_second_winner_is_not_taken_for_the_next_game(run, typing):
    typing("winner Bob", "winner Ann", "undo", "winner Ann", "n")
    ran = run(*REAL, "--json")
    assert "type undo to change it" in ran.err
    assert [game["winner"] for game in ran.json["games"]] == ["Ann"]


def test_rules_and_the_starter_change_between_games(run, typing):
    between = ("rules chips 5 knockout", "first cash", "")
    typing("winner Bob", *between, "winner Ann", "abandon", "y", "", "CCC", "...", "quit")
    games = run(*REAL, "--json").json["games"]
    assert [game["first"] for game in games] == ["Ann", "Cash", "Cash"]
    assert (games[1]["voided"], games[2]["chips"]) == (True, [5, 5, 2, 5])


def test_the_last_game_can_be_voided_after_its_receipt(run, typing, tmp_path):
    typing("winner Bob", f"receipt {tmp_path / 'r.json'}", "abandon", "y", "quit")
    assert run(*REAL, "--games", 1, "--json").json["games"][0]["voided"]


def test_the_table_shows_who_is_out(run, typing):
    typing("CCC", "quit")
    err = run(*REAL, "--knockout").err
    assert "Ann out" in err
    assert "For Bob, L goes to Cash and R to Player 4." in err


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--cash"], "add --stake"),
        (["--starter", "loser"], "rotate, winner or random"),
        (["--knockout", "--ending", "last-chip"], "another ending"),
    ],
)
def test_bad_flags_start_no_night(run, home, flags, cause):
    ran = run("play", *FOUR, *flags)
    assert (ran.code, home.exists()) == (2, False)
    assert cause in ran.err


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("3 1 0 2", ([3, 1, 0, 2], None)),
        ("3,1, 0,2, turn Player 4", ([3, 1, 0, 2], "Player 4")),
        ("Player 4 2", ({"Player 4": 2}, None)),
        ("ann: 2, Bob=0, turn Cash", ({"ann": 2, "Bob": 0}, "Cash")),
    ],
)
def test_chips_as_people_type_them(typed, read):
    assert read_chips(typed, FOUR) == read


@pytest.mark.parametrize("typed", ["Ann", "Ann two", "turn Bob", "Ann 1, Ann 2", "9" * 5000])
def test_unclear_chips_are_refused(typed):
    with pytest.raises(LCRError):
        read_chips(typed, FOUR)


@pytest.mark.parametrize(
    ("typed", "rules"),
    [
        ("last chip", Rules(ending="last-chip")),
        ("knockout", Rules(knockout=True)),
        ("--knockout", Rules(chips=2, knockout=True)),
        ("faces L.R.C. knockout off", Rules(chips=2, faces="L.R.C.")),
        ("Wild --three-wilds=win", Rules.preset("wild", three_wilds="win")),
    ],
)
def test_rules_as_people_type_them(typed, rules):
    assert read_rules(typed, Rules(chips=2)) == rules


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("chips", "a value"), ("chips two", "whole number"), ("chips 2 fast", "not a rule")],
)
def test_unclear_rules_are_refused(typed, cause):
    with pytest.raises(LCRError, match=cause):
        read_rules(typed, Rules())
