"""Cards, dealing, the board and the final."""

import csv
from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest

from lcr import Night, Rules
from lcr.hosting.commands.reading import COMMANDS
from lcr.server.hall.seats import MAX_POOLS, pooled, pools_of
from lcr.server.tables.storage import NightInStore
from tests.server.hall.rig import open_hall, refusal
from tests.server.public.test_roles import TRIED
from tests.server.rig import PublicRig, Rig

party = pytest.mark.parametrize("new_rig", [Rig], indirect=True)
public = pytest.mark.parametrize("new_rig", [PublicRig], indirect=True)


def win(table, seat):
    """A game goes to that seat, counted from its first roller."""
    table.do("deal")
    game = table.game
    name = game["seats"][(game["turn"] + seat - 1) % len(game["seats"])]["name"]
    table.do("winner", name=name)
    return name


@public
def test_a_card_keeps_score_at_its_table_and_does_nothing_else(rig, host):
    cards = host.get("/cards").json()
    assert [card["names"] for card in cards] == host.seating
    assert cards[0]["link"].endswith(f"/host/{host.tables[0]}#{cards[0]['key']}")
    host.do("room", locked=True)
    rig.restart()
    card = host.having({"LCR-Key": cards[0]["key"]})
    table = card.at(1)
    table.do("deal")
    table.do("roll", faces="LLL")
    assert table.view["you"]["can_undo"]
    table.do("undo")
    table.do("correct", chips=[1, 1, 1, 1])
    table.do("winner", name=cards[0]["names"][0])
    assert host.headers["LCR-Key"] not in str(table.view)
    host.do("room", locked=False)

    def allowed(table):
        return {do for do, (_, it) in TRIED.items() if table.send(do, **it).status_code != 403}

    assert set(TRIED) == set(COMMANDS)
    anyone_may = {"join", "pace"}
    assert allowed(table) == anyone_may | {"deal", "roll", "choose", "undo", "correct", "winner"}
    assert allowed(card.at(2)) == anyone_may
    assert {table.post(path).status_code for path in ("/night", "/games/1/receipt")} == {403}


@party
def test_players_deal_from_the_host_s_first_deal_until_the_pause(host):
    name = host.seating[0][0]
    phone = host.guests(name)[name]
    assert phone.at(1).send("deal").status_code == 403
    for _ in range(2):
        host.do("deal")
    assert [table["game"]["number"] for table in host.board["tables"]] == [1, 1, 1]
    for number in (1, 2):
        host.at(number).do("winner", name=None)
    assert phone.at(2).send("deal").status_code == 403
    assert phone.at(1).view["you"]["hall"]["deals"]
    phone.at(1).do("deal")
    assert phone.at(1).send("winner", name=name).status_code == 403
    host.at(1).do("winner", name=name)
    host.do("pause")
    assert phone.at(1).send("deal").status_code == 403


@party
def test_a_name_that_nobody_has_claimed_holds_up_no_table(rig):
    host = open_hall(rig, names=["Ann", "Bob", "Cy"])
    ann = host.guests("Ann")["Ann"].seat
    host.at(1).do("first", name="Bob")
    host.do("deal")
    assert ann.until(lambda table: table["game"]["rolls"])


@public
def test_no_pupil_stands_in_for_a_hall_s_host(rig, host):
    pupil = host.guests("A")["A"].seat
    table = rig.venue.entries[pupil.code].table
    table._remote._host_active_at -= 1000
    table.check_on_host()
    assert pupil.post("/take-over").status_code == 403


@party
def test_wins_by_seat_are_pooled_by_size_and_rules_and_replay_nothing(rig, host, monkeypatch):
    host.do("add", name="Late", table=3)
    for table, seat in [(1, 1), (1, 3), (1, 3), (2, 3), (2, 4), (3, 5)]:
        win(host.at(table), seat)
    host.at(1).do("void", game=2)
    host.at(2).do("amend", game=2, winner=None)
    host.at(2).do("rules", preset="wild", chips=2)
    win(host.at(2), 2)
    rig.restart()
    monkeypatch.delattr(NightInStore, "load_in_parts")
    monkeypatch.delattr(NightInStore, "load")
    with host.watching() as boards:
        board = next(boards)
    pools = [
        (it["players"], it["rules"]["chips"], it["wins"], it["unwon"]) for it in board["seats"]
    ]
    assert sorted(pools) == [
        (4, 2, [0, 1, 0, 0], 0),
        (4, 3, [1, 0, 2, 0], 1),
        (5, 3, [0, 0, 0, 0, 1], 0),
    ]
    assert sum(row["wins"] for row in board["standings"]) == 5
    assert set(board["standings"][0]) == {"name", "nights", "games", "wins", "expected"}
    assert "/explore?players=4&rules=wild&chips=2&wins=0,1,0,0" in str(board["seats"])
    assert rig.venue.count_loaded() == 0


def test_new_rules_for_every_game_make_the_board_no_longer():
    night = Night(["Ann", "Bob", "Cy"], seed=1).play(2)
    for chips, preset in product(range(4, 20), ("boxed", "wild")):
        night.change(rules=Rules.preset(preset, chips=chips))
        night.deal().declare("Ann")
    pools = pooled(pools_of(night.summary) * 2)
    assert (len(pools), pools[0].rules, pools[0].games) == (MAX_POOLS, Rules(), 4)


@party
def test_the_board_follows_play_and_its_verdicts_are_the_explorer_s(rig, host):
    with host.having({}).watching() as boards:
        assert next(boards)["seats"] == []
        for _ in range(12):
            win(host.at(1), 2)
        host.at(2).do("deal")
        host.at(2).do("roll", faces="CCC")
        text = host.get("/seats.csv").content.decode("utf-8-sig")
        [pool] = host.board["seats"]
        games = (it["tables"][1]["game"] for it in boards if it["seats"] == [pool])
        game = next(game for game in games if game and game["rolls"])
        assert (game["pot"], game["chips"][game["first"]]) == (3, 0)
    explorer = rig.http.get(f"/api{pool['explore']}").json()
    assert pool["judged"]["unequal"]
    assert pool["judged"]["verdicts"] == explorer["wins"]["verdicts"]
    assert pool["judged"]["chances"] == explorer["odds"]["win"]
    rows = list(csv.DictReader(text.splitlines()))
    assert [row["wins"] for row in rows] == ["0", "12", "0", "0"]
    assert float(rows[1]["chance"]) == pytest.approx(explorer["odds"]["win"][1], abs=1e-6)


@public
def test_a_lock_cuts_off_a_stranger_s_board(host):
    with host.phone().watching() as boards:
        next(boards)
        host.do("room", locked=True)
        assert [*boards][-1] is None


@public
def test_the_final_seats_the_leaders_once_and_their_phones_follow(rig, host):
    phones = host.guests(*"ABCDEFGHIJKL")
    assert "Nobody has won" in host.send("final").text
    leaders = [win(host.at(number), 1) for number in (1, 2, 3)]
    host.do("deal")
    host.at(2).do("roll", faces="...")
    assert refusal(host.send("final")) == (
        400,
        "Table 2 is in the middle of a game: let it finish before the final.",
    )
    host.at(2).do("undo")
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(host.do, ["final"] * 2))
    rig.restart()
    host.do("final")
    board, seating = host.board, host.seating
    assert ([len(names) for names in seating], {*seating[3]}) == ([3, 3, 3, 3], {*leaders})
    for number, name in enumerate(leaders, 1):
        old = phones[name].at(number).view
        assert old["you"]["hall"]["table"] == board["final"]
        assert name not in [seat["name"] for seat in old["table"]["game"]["seats"]]
    assert host.phone().at(board["final"]).send("join", name="Zed").status_code == 403
    assert not host.phone().do("join", name="Zed")["final"]
    phones[leaders[0]].seat.do("deal")
    host.at(board["final"]).do("winner", name=leaders[0])
    assert (host.board["leaders"], host.board["seats"]) == (leaders[:1], board["seats"])
    for _ in range(2):
        host.do("close")
    assert all(table["closed"] for table in phones["A"].board["tables"])
    assert host.phone().send("join", name="Yan").status_code == 404
