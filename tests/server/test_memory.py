"""What a long-running server lets go of. `make stress` measures what that comes to."""

from lcr import Night, Store
from lcr.server import limits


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
