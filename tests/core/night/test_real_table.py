"""Correcting, declaring, voiding, cash, and who starts."""

import copy
import pickle
from decimal import Decimal

import pytest

from lcr import Game, LCRError, Night, Rules, verify

FOUR = ["Ann", "Bob", "Cy", "Di"]


def new(rules=None):
    return Game(FOUR, first="Ann", rules=rules, seed=1)


def cash_night(**more):
    return Night(FOUR, first="Ann", stake="$1", cash=True, **more)


def test_the_pot_holds_what_a_correction_leaves():
    game = new()
    game.correct([1, 0, 4, 2], turn="cy")
    assert (game.chips, game.pot, game.turn, game.dice) == ((1, 0, 4, 2), 5, "Cy", 3)
    game.correct({"cy": 0})
    assert (game.chips, game.pot, game.turn) == ((1, 0, 0, 2), 9, "Di")
    game.undo()
    game.undo()
    assert game.to_json() == new().to_json()


def test_a_correction_brings_back_the_whole_deck_and_whoever_was_out():
    game = new(Rules(deck=(3, 1, 3, 1), knockout=True))
    game.roll("CCC")
    assert (game.out, game.neighbours("Di")) == (("Ann",), ("Bob", "Cy"))
    game.correct([3, 3, 3, 3])
    assert game.out == ()
    assert game.roll("CCC").player == "Bob"


def test_virtual_dice_may_follow_a_correction_and_make_it_final():
    game = new()
    game.correct([1, 1, 0, 0])
    game.roll()
    assert not game.can_undo
    assert verify(game.play().receipt()).corrections == 1


@pytest.mark.parametrize(
    ("deed", "cause"),
    [
        (lambda game: game.correct([4, 3, 3, 3]), "13 chips, but this game has only 12"),
        (lambda game: game.correct([5, 0, 0, 0]), "would end the game"),
        (lambda game: game.correct([0, 0, 0, 0]), "would end the game"),
        (lambda game: game.correct([3, 3, 3]), "all 4 players, not of 3"),
        (lambda game: game.correct([3, 3, 3, -1]), "from 0 to 12"),
        (lambda game: game.correct([3, 3, 3, 1.5]), "whole number"),
        (lambda game: game.correct("3333"), "as a list"),
        (lambda game: game.correct({"Ann": 1, "ann": 2}), "once at most"),
        (lambda game: game.correct({"Zed": 1}), "Nobody here is called 'Zed'"),
        (lambda game: game.correct([3, 3, 3, 3], turn="Zed"), "Nobody here is called 'Zed'"),
        (lambda game: game.declare("Zed"), "Nobody here is called 'Zed'"),
    ],
)
def test_a_bad_ruling_changes_nothing(deed, cause):
    game = new()
    with pytest.raises(LCRError, match=cause):
        deed(game)
    assert game.dump() == new().dump()


@pytest.mark.parametrize("deed", [lambda g: g.correct([1, 1, 1, 1]), lambda g: g.declare("Bob")])
@pytest.mark.parametrize(
    ("before", "cause"),
    [(Game.roll, "Virtual dice"), (Game.abandon, "over"), (lambda g: g.declare("Cy"), "over")],
)
def test_nothing_overrules_virtual_dice_or_a_finished_game(deed, before, cause):
    game = new()
    before(game)
    saved = game.dump()
    with pytest.raises(LCRError, match=cause):
        deed(game)
    assert game.dump() == saved


def test_a_declared_game_pays_as_any_other_and_can_be_undone():
    night = Night(FOUR, first="Ann", stake="$1")
    game = night.deal()
    game.declare("bob")
    assert (game.winner, game.ended, game.rolls, night.balances["Bob"]) == ("Bob", "won", [], 9)
    game.undo()
    assert (game.turn, night.payments) == ("Ann", [])


def test_a_typed_result_is_voided_even_after_its_receipt():
    night = Night(FOUR, first="Ann", stake="$1")
    game = night.deal()
    for _ in range(3):
        game.roll("CCC")
    receipt = game.receipt()
    game.abandon()
    assert (game.ended, game.winner, game.voided, game.counts) == ("abandoned", None, True, False)
    assert (game.receipt(), verify(receipt).winner) == (receipt, "Di")
    assert (night.payments, night.standings[0].games) == ([], 0)
    for deed in (game.roll, game.undo, game.abandon):
        with pytest.raises(LCRError):
            deed()
    again = night.deal()
    assert again.first == "Ann"
    assert again.play().receipt()["secret"] != receipt["secret"]


@pytest.mark.parametrize("move_on", [Night.deal, Night.close])
def test_a_result_stands_once_the_night_has_moved_on(move_on):
    night = Night(FOUR)
    game = night.deal()
    game.declare("Bob")
    move_on(night)
    for kept in (game, Game.load(game.dump())):
        with pytest.raises(LCRError, match="until the next game"):
            kept.abandon()


def test_a_result_of_virtual_dice_cannot_be_voided():
    game = new()
    game.roll("CCC")
    with pytest.raises(LCRError, match="only a result that was typed"):
        game.play().abandon()


def test_cash_counts_but_is_not_paid_again():
    night = cash_night(limit="$3")
    night.deal().declare("Bob")
    assert night.balances == {"Ann": -3, "Bob": 9, "Cy": -3, "Di": -3}
    assert (night.payments, night.dealt_in) == ([], ("Bob",))


def test_cash_changes_from_the_next_deal():
    night = cash_night()
    game = night.deal()
    night.change(cash=False)
    game.declare("Bob")
    night.deal().declare("Cy")
    assert {(payment.to, payment.amount) for payment in night.payments} == {("Cy", Decimal(3))}


@pytest.mark.parametrize("cash", [True, False])
def test_a_carried_pot_is_paid_the_way_it_was_put_in(cash):
    night = Night(FOUR, first="Ann", rules="final-roll", stake="$1", cash=cash)
    game = night.deal()
    for _ in FOUR:
        game.roll("CCC")
    night.change(cash=not cash)
    night.deal().declare("Bob")
    assert night.balances["Bob"] == 18
    assert sum(payment.amount for payment in night.payments) == 9


def test_neither_cash_nor_the_starter_enters_the_terms():
    plain = Night(FOUR, first="Ann", stake="$1", seed=1)
    assert cash_night(seed=1, starter="winner").deal().commitment == plain.deal().commitment


def test_the_winner_starts_while_still_at_the_table():
    night = Night(FOUR, first="Ann", starter="winner")
    night.deal().declare("Cy")
    night.deal().abandon()
    assert night.deal().first == night.games[1].first == "Cy"
    night.game.declare("Bob")
    night.leave("Bob")
    assert night.deal().first == "Di"


def test_every_starter_can_be_drawn_and_a_seed_repeats_them():
    def starters():
        night = Night(FOUR, first="Cy", starter="random", seed=3)
        for _ in range(40):
            night.deal().declare("Ann")
        return [game.first for game in night.games]

    drawn = starters()
    assert (drawn[0], set(drawn), drawn) == ("Cy", set(FOUR), starters())
    assert any(map(str.__eq__, drawn, drawn[1:]))  # which rotation never does


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"starter": "loser"}, "rotate, winner or random"), ({"cash": "no"}, "True or False")],
)
def test_a_bad_setting_changes_nothing(change, cause):
    night = Night(FOUR)
    saved = night.dump()
    with pytest.raises(LCRError, match=cause):
        night.change(rules="wild", **change)
    assert night.dump() == saved


def test_a_roll_tells_its_transfers_and_is_still_three_long():
    roll = new("wild").roll("L C W>Cy")
    assert roll.transfers == (
        ("L", "Ann", "Bob", 1),
        ("C", "Ann", None, 1),
        ("W", "Cy", "Ann", 1),
    )
    assert tuple(roll) == ("Ann", "LCW", str(roll))
    assert pickle.loads(pickle.dumps(roll)).transfers == copy.copy(roll).transfers == roll.transfers


@pytest.mark.parametrize("rules", ["wild", "wild-assign"])
@pytest.mark.parametrize("seed", range(5))
def test_a_wild_game_can_be_replayed_from_its_json(rules, seed):
    played = Game(FOUR, rules=rules, seed=seed).play()
    told = played.to_json()
    assert told["choices"] == played.receipt()["choices"]
    again = Game(told["players"], first=told["first"], rules=rules)
    for faces in told["rolls"]:
        again.roll(faces, ask=True)
        while again.options:
            again.choose(told["choices"][len(again.to_json()["choices"])])
    assert again.to_json() == told
