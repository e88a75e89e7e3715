from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from lcr import Rules
from lcr.analysis.question import ask
from lcr.analysis.teaching.classroom import seats_that_can_win
from lcr.analysis.teaching.verdicts import beside_equal_shares, judge


def said(wins, unwon=0, **question):
    question = question if "position" in question else question | {"players": len(wins)}
    verdicts = judge(ask(**question), wins, unwon).said
    return [" ".join([verdict.answer, *verdict.reasons]) for verdict in verdicts]


@pytest.mark.parametrize(
    ("wins", "differ", "agrees"),
    [
        ([70, 130], "Yes.", "Yes."),
        ([100, 100], "No sign of it.", "No."),
        ([130, 70], "Yes.", "No."),
        ([7, 3, 6, 4], "No sign of it.", "Yes."),
        ([0, 0], "There is nothing to compare.", "There is nothing to compare."),
    ],
)
def test_each_question_has_its_own_answer(wins, differ, agrees):
    assert [each.answer for each in judge(ask(players=len(wins)), wins).said] == [differ, agrees]


@pytest.mark.parametrize(
    ("seats", "games"), [(2, 20), (2, 200), (3, 9), (3, 60), (4, 20), (6, 30), (12, 20), (5, 2000)]
)
@pytest.mark.usefixtures("rows_counted_once")
def test_equal_seats_are_said_to_differ_at_most_1_time_in_100(seats, games):
    question, classes = ask(players=seats), 4000
    drawn = np.random.default_rng(26).multinomial(games, [1 / seats] * seats, classes)
    tallies = Counter(map(tuple, np.sort(drawn).tolist()))  # the order of the seats is no matter
    wrong = [wins for wins in tallies if beside_equal_shares(question, wins).unusual]
    assert sum(tallies[wins] for wins in wrong) <= classes / 100
    for wins in (*wrong, *list(tallies)[:20]):
        assert judge(question, wins).unequal == (wins in wrong)


@pytest.mark.parametrize("wins", [(4, 0, 0, 0), (10, 5, 1, 0), (12, 4, 3, 1)])
def test_whether_seats_differ_is_the_same_in_any_order(wins):
    assert len({said(order)[0] for order in set(permutations(wins))}) == 1


def test_a_close_call_says_why():
    first, second = said([4, 0, 0, 0])[1], said([0, 4, 0, 0])[1]
    assert (first[:3], second[:4]) == ("No.", "Yes.")
    assert "Seat 1 won 4 games, where 0 to 3 is usual. It is a close call." in first
    assert "Seat 2 won 4 games, where 0 to 3 is usual. It is a close call." in second
    assert said([10, 3, 3, 4])[1].endswith("where 1 to 9 is usual. Luck does that now and then.")
    assert "close call" not in said([20, 0, 0, 0])[1] + said([5, 5, 5, 5])[1]


@pytest.mark.parametrize(
    ("position", "rules", "able"),
    [
        ("3,0,2", "boxed", [0, 1, 2]),
        ("3,0,2", "knockout", [0, 2]),
        ("3,0,2", Rules(faces="C."), [0, 2]),  # nothing is ever passed
        ("0,4,0", "boxed", [1]),  # over
        ("1,1", Rules(faces="CC"), [0, 1]),  # seat 1 is sure to lose, which is the unfairness
        ("3," * 15 + "0", "knockout", list(range(15))),  # simulated
        ("9,9" + ",0" * 48, "boxed", list(range(50))),  # some never win in the simulation
    ],
    ids=lambda given: str(given)[:12],
)
def test_the_seats_that_can_win(position, rules, able):
    assert seats_that_can_win(ask(position=position, rules=rules)) == able


def test_only_seats_that_can_win_are_compared():
    differ, _ = said([50, 0, 50], position="3,0,3", rules="knockout")
    assert differ.startswith("No sign of it.")
    assert differ.endswith("Seat 2 cannot win from here, so it does not count.")
    assert said([50, 0, 50], position="3,0,3")[0].startswith("Yes.")
    assert "Seat 2 won 1 game" in said([5, 1, 5], position="3,0,3", rules="knockout")[1]
    assert said([0, 9, 0], position="0,4,0")[0].startswith("There is nothing to compare. Seats 1")


def test_unwon_games_count_against_the_prediction_alone():
    differ, agrees = said([10, 10, 10], 300, rules="final-roll")
    assert differ.startswith("No sign of it.")
    assert "no winner in 300 games" in agrees
    assert said([0, 0], 3, rules="final-roll")[0] == "There is nothing to compare."
    assert said([10, 10, 10], 300)[1].startswith("Yes.")
