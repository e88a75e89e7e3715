from dataclasses import replace

import pytest

from lcr import Rules
from lcr.analysis.question import ask
from lcr.analysis.teaching.classroom import quick_odds
from lcr.analysis.teaching.worksheet import after_playing, before_playing

FOUR = ask(players=4)


def answers(rules, players=4, odds=None):
    exercises = before_playing(ask(players=players, rules=rules), odds or quick_odds(FOUR))
    return [exercise.answer[0] for exercise in exercises]


@pytest.mark.parametrize(
    ("rules", "players", "sums"),
    [
        ("boxed", 4, ["1/6", "1/216", "1/24", "1/2", "1/6"]),
        ("wild", 4, ["1/6", "1/216", "1/36", "1/2", "1/6"]),
        ("cards", 4, ["1/6", "7/2067", "27/689", "1/2", "8/53"]),
        ("cards-retail", 5, ["12/55", "46/4905", "874/17985", "36/55", "23/109"]),  # two decks
        (Rules(faces="CC"), 2, ["1", "1", "3", "1"]),  # no roll of this die has three orders
    ],
)
def test_the_sums_follow_the_rules(rules, players, sums):
    assert [answer.split(" = ")[-1] for answer in answers(rules, players)[:-1]] == sums


def test_the_best_seat_is_named_only_beyond_doubt():
    assert answers("boxed")[-1] == "Seat 4 has the best chance."
    rough = replace(quick_odds(FOUR), error=0.004)
    assert (
        answers("boxed", odds=rough)[-1]
        == "The best is seat 3 or 4: they are too close to tell apart."
    )


def test_the_key_says_how_far_luck_goes():
    share, tally = after_playing(quick_odds(FOUR))
    assert share.answer == ["20 ÷ 4 = 5"]
    assert "seat 1 from 1 to 9 wins" in tally.answer[1]
