"""What a long-running server lets go of. `make stress` measures what that comes to."""

from lcr import Night, Store
from lcr.server import limits


def outlooks(rig, host):
    return rig.house._tables[host.code].forecast._known


def test_a_game_s_odds_are_dropped_at_the_next_deal(rig, host, guests):
    host.do("room", real_dice=True)
    host.do("deal")
    host.do("roll", faces="CCC")
    host.do("roll", faces="CCC")
    host.until(lambda table: table["game"]["swing"])
    assert {position.pot for _, position in outlooks(rig, host)} == {0, 3, 6}
    host.do("deal")
    host.until(lambda table: table["game"]["chances"] and table["length"])
    assert {position.pot for _, position in outlooks(rig, host)} == {0}


def test_a_finished_table_keeps_no_odds(rig, host, guests):
    host.until(lambda table: table["length"])
    host.do("close")
    rig.stop()  # so that every request has ended
    assert outlooks(rig, host) == {}


def test_a_table_too_old_to_be_listed_is_let_go_unless_it_is_in_use(rig, monkeypatch):
    monkeypatch.setattr(limits, "PAST_NIGHTS", 1)
    still_open, watched, finished, latest = (rig.open_table() for _ in range(4))
    with watched.watching():
        for host in (watched, finished, latest):
            host.do("close")
        rig.open_table()
    statuses = [host.get("/games").status_code for host in (still_open, watched, finished, latest)]
    assert statuses == [200, 200, 404, 200]


def test_equal_rolls_are_held_once():
    played = Night(["Ann", "Bob", "Cy"], seed=1).play(20)
    with Store() as store:
        loaded = store.load(store.keep(played))
    for night in (played, loaded):
        rolls = [event for event in night.events if hasattr(event, "faces")]
        assert len({id(roll) for roll in rolls}) == len(set(rolls)) < len(rolls) / 4
