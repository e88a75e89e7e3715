from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest

import lcr
from lcr import Game, LCRError, Rules
from lcr.core.rules.ruleset import PRESETS


@pytest.mark.parametrize(
    "rules", [*map(Rules.preset, PRESETS), Rules(faces="LLCR"), Rules(deck=(2, 1, 1, 2))]
)
@pytest.mark.parametrize("dice", [1, 2, 3])
def test_the_fractions_equal_brute_force(rules, dice):
    cards = rules.cards(4)
    every = list(permutations(cards, dice) if cards else product(rules.faces, repeat=dice))
    counted = Counter("".join(sorted(faces)) for faces in every)
    throw = lcr.dice(rules, turns=0).throws[dice]
    assert {"".join(sorted(o.faces)): o.chance * len(every) for o in throw.outcomes} == counted
    for way, faces in {"kept": ".W", "left": "L", "centre": "C", "right": "R", "wild": "W"}.items():
        chips = sum(face in faces for roll in every for face in roll)
        assert getattr(throw, way) == Fraction(chips, len(every))


def test_the_working_is_shown():
    working = {o.faces: o.working for o in lcr.dice(turns=0).throws[3].outcomes}
    assert working["LL."] == "3 × 1/6 × 1/6 × 1/2"
    assert working["CCC"] == "1/6 × 1/6 × 1/6"


def test_the_first_rollers_tax():
    assert lcr.dice().turns[0] == (1, (1.5, 3.5, 3, 3.5), 0.5)


def expected_by_playing(rules, rolls, turns):
    """Every throw of every turn, through the public game, in which a seat may be skipped."""
    game = Game(["A", "B", "C"], first="A", rules=rules)
    for faces in filter(None, rolls):
        game.roll(faces, ask=True)
        while game.options:
            game.choose()
    if len(rolls) == turns:
        return game.chips
    dice = game.dice if game.turn == game.players[len(rolls) % 3] else 0
    throws = ["".join(faces) for faces in product(rules.faces, repeat=dice)]
    ends = [expected_by_playing(rules, [*rolls, faces], turns) for faces in throws]
    return [Fraction(sum(seat), len(ends)) for seat in zip(*ends, strict=True)]


@pytest.mark.parametrize("faces", [".LCR", "WLC"])
def test_later_turns_equal_brute_force(faces):
    rules = Rules(chips=1, faces=faces)
    assert list(lcr.dice(rules, players=3, turns=4).turns[-1].chips) == expected_by_playing(
        rules, [], 4
    )


def test_too_many_turns_say_how_many_are_possible(monkeypatch):
    monkeypatch.setattr("lcr.analysis.teaching.arithmetic.MAX_MOVES", 500)
    with pytest.raises(LCRError, match="after 2 turns"):
        lcr.dice(turns=9)
    assert len(lcr.dice().turns) == 2
