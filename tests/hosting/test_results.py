"""What the view says about how games and nights came out."""

import pytest


@pytest.fixture
def table(host, guests):
    host.do("room", real_dice=True)
    host.do("rules", chips=1)
    return host


def win(host, winner):
    host.do("deal")
    while host.turn:
        host.do("roll", faces="." if host.turn == winner else "C")


def test_the_leader_is_whoever_won_most_money(table):
    for winner, stake in (("Ann", "$1"), ("Bob", "$5")):
        table.do("stake", stake=stake, adults=True)
        win(table, winner)
    assert table.table["leaders"] == ["Bob"]


def test_those_who_are_level_lead_together_unless_everyone_is(table):
    leaders = [table.table["leaders"]]
    for winner in ("Ann", "Bob", "Cy"):
        win(table, winner)
        leaders.append(table.table["leaders"])
    assert leaders == [[], ["Ann"], ["Ann", "Bob"], []]


def test_a_carried_pot_is_shown_in_play_and_named_when_it_makes_people_rest(table):
    table.do("rules", ending="final-roll")
    table.do("stake", stake="$1", limit="$2", adults=True)
    win(table, None)
    table.do("deal")
    assert table.table["carried"] == 3
    while table.turn:
        table.do("roll", faces="C")
    assert table.table["resting_for_pot"] == ["Ann", "Bob", "Cy"]


def test_three_wilds_on_an_empty_pot_move_nothing(table):
    table.do("rules", preset="wild")
    table.do("deal")
    table.do("roll", faces="WWW")
    assert table.game["last"]["transfers"] == []
    assert "the pot is empty" in table.game["last"]["narration"]["template"]
