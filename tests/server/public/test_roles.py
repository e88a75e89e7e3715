"""Who may do what, tried for every role on every command and every route."""

import json
import re
import shutil
from contextlib import ExitStack
from functools import partial

import pytest

from lcr.hosting.commands.reading import COMMANDS
from lcr.hosting.rights import RIGHTS, Role
from lcr.server.hall import hall
from tests.hosting.page_types import misfits
from tests.server.hall.rig import open_hall
from tests.server.rig import Person

EVERYONE = {"host", "stand-in", "operator", "player", "left", "removed", "onlooker", "shut out"}
HOST, IN_CHARGE = {"host"}, {"host", "stand-in"}
PLAYERS = IN_CHARGE | {"player"}  # the host has a seat, and a stand-in always has
INSIDE = EVERYONE - {"removed", "shut out"}

# Each is made so that whoever has the right is refused for another cause, or changes nothing.
STALE, NOBODY = {"version": 0}, {"name": "Nobody"}
TRIED = {
    "join": (INSIDE, {"name": ""}),
    "pace": (INSIDE, {"step": 0}),
    "claim": (EVERYONE - {"removed"}, {"ticket": "wrong"}),
    "roll": (PLAYERS, STALE),
    "choose": (PLAYERS, STALE | {"choice": "Ann"}),
    "undo": (PLAYERS, STALE),
    "cut": (PLAYERS, {"commitment": "", "text": "x"}),
    "agree": (PLAYERS, {"cost": 1, "currency": "", "limit": 1, "cash": True, "real_dice": True}),
    "react": (PLAYERS, {"reaction": "clap"}),
    "take-over": (PLAYERS, {}),
    "deal": (IN_CHARGE, STALE),
    "leave": (IN_CHARGE, NOBODY),
    "room": (HOST, {"hints": False}),
    "abandon": (HOST, STALE),
    "winner": (HOST, STALE | NOBODY),
    "correct": (HOST, STALE | {"chips": [1]}),
    "amend": (HOST, {"game": 9, "winner": None}),
    "void": (HOST, {"game": 9}),
    "paid": (HOST, {"payer": "Ann", "payee": "Bob"}),
    "add": (HOST, {"name": ""}),
    "computer": (HOST, {}),
    "rename": (HOST, NOBODY | {"to": "X"}),
    "move": (HOST, NOBODY | {"seat": 1}),
    "way": (HOST, NOBODY | {"way": "tap"}),
    "offer": (HOST, NOBODY | {"offered": True}),
    "rules": (HOST, {"preset": "chess"}),
    "stake": (HOST, {"stake": "$1"}),
    "cash": (HOST, {"cash": False}),
    "starter": (HOST, {"starter": "loser"}),
    "first": (HOST, NOBODY),
    "group": (HOST, {"group": None}),
    "close": (IN_CHARGE | {"operator"}, {}),
}
ROUTES = {
    "GET /api/tables": ("tables", {"operator"}),
    "GET /api/tables/{code}/events": ("watch", INSIDE | {"removed"}),  # who gets only their debts
    "GET /api/tables/{code}/games": ("watch", INSIDE),
    "GET /api/tables/{code}/rulebook": ("watch", INSIDE),
    "GET /api/tables/{code}/hint": ("hint", PLAYERS),
    "GET /api/tables/{code}/seat-link": ("offer", HOST),
    "POST /api/tables/{code}/games/{number}/receipt": ("receipt", PLAYERS),
    "POST /api/tables/{code}/night": ("dump", HOST),
    "POST /api/tables/{code}/reactions": ("react", PLAYERS),
    "POST /api/tables/{code}/take-over": ("take-over", PLAYERS),
}
# A hall has no stand-in, and its cards count for nothing there.
IN_A_HALL = EVERYONE - {"stand-in"} | {"card"}
INSIDE_HALL = IN_A_HALL - {"removed", "shut out"}
HALL_ROUTES = {
    "GET /api/halls/{code}": INSIDE_HALL,
    "GET /api/halls/{code}/door": INSIDE_HALL,
    "GET /api/halls/{code}/events": INSIDE_HALL,
    "GET /api/halls/{code}/seats.csv": INSIDE_HALL,
    "GET /api/halls/{code}/cards": HOST,
}
HALL_TRIED = {
    "join": (INSIDE_HALL, {"name": ""}),
    **dict.fromkeys(("deal", "pause", "final", "room", "rules"), (HOST, {})),
    **dict.fromkeys(("free", "leave"), (HOST, NOBODY)),
    "add": (HOST, {"name": ""}),
    "rename": (HOST, NOBODY | {"to": "X"}),
    "close": ({"host", "operator"}, {}),
}
TRIED_ELSEWHERE = {"POST /api/tables", "POST /api/halls", "POST /api/halls/{code}/commands"}
AT_NO_TABLE = re.compile("GET (?!/api/)|GET /api/explore|POST /api/halls/plan")


@pytest.fixture
def new_rig(new_rig):
    return partial(new_rig, stakes=True)


def make_host_away(rig, code):
    rig.venue.entries[code].table._remote._host_active_at -= 1000


def stand_in(rig, phone):
    make_host_away(rig, phone.code)
    phone.until(lambda table: table["remote"]["host_away"])
    assert phone.post("/take-over").status_code == 200


@pytest.fixture
def people(rig, host):
    """After a game for money, in which the one who is removed did not break even."""
    host.do("join", name="Hal")
    phones = host.guests("Ann", "Bob", "Cy", "Dee")
    host.do("room", real_dice=True)
    host.do("stake", stake="$1", limit="$5", adults=True)
    for phone in phones.values():
        phone.do("agree", **phone.view["you"]["asked"])
    host.do("winner", name="Ann")
    phones["Cy"].do("leave", name="Cy")
    host.do("leave", name="Dee")
    operator = Person(rig, host.code, {"LCR-Key": rig.venue.key} | host.phone().headers)
    others = {"host": host, "operator": operator, "onlooker": host.phone()}
    roles = ("stand-in", "player", "left", "removed")
    return dict(zip(roles, phones.values(), strict=True)) | others | {"shut out": host.phone()}


def routes_of(rig):
    paths = rig.paths
    served = (f"{method.upper()} {path}" for path in paths for method in paths[path])
    return {route for route in served if not AT_NO_TABLE.match(route)}


def test_every_command_and_route_is_in_the_table_and_is_tried_here(rig):
    assert routes_of(rig) - TRIED_ELSEWHERE == {*ROUTES, *HALL_ROUTES}
    assert set(hall.COMMANDS) == set(HALL_TRIED)
    assert set(COMMANDS) == set(TRIED)
    finer = {"debts", "lock", "unseat", "unseat the host", "deal in play", "close in play"}
    assert set(RIGHTS) == {*TRIED, *(right for right, _ in ROUTES.values()), *finer, "hall"}
    assert len(Role) == len(EVERYONE) + 2  # a hall's card and dealer are tried there


@pytest.mark.parametrize("role", sorted(EVERYONE))
def test_each_role_may_do_only_what_the_rules_say(rig, host, people, role):
    if role == "shut out":
        host.do("room", locked=True)
    if role != "host":
        stand_in(rig, people["stand-in"])
    person = people[role]
    # A 403 can have other causes than the role, such as that the host has not gone.
    no_right = {str(right.refusal) for right in RIGHTS.values()}
    no_right.add(str(rig.venue.setup.not_the_owner))

    def is_allowed(response):
        assert response.status_code not in (422, 429, 500), response.read()
        return response.status_code != 403 or json.loads(response.read())["error"] not in no_right

    for route, (_, who) in ROUTES.items():
        method, path = route.format(code=host.code, number=1).split()
        body = {"reaction": "wow"} if path.endswith("reactions") else None
        request = {"headers": person.headers, "json": body, "params": {"name": "Ann"}}
        with rig.http.stream(method, path, **request) as response:
            assert is_allowed(response) == (role in who), route
    for do, (who, fields) in TRIED.items():
        assert is_allowed(person.send(do, **fields)) == (role in who), do


def test_each_role_may_do_to_a_hall_only_what_the_rules_say(rig):
    host = open_hall(rig, names=[*"ABCDEFGH"], size=4, real_dice=True)
    people = dict(zip(("player", "left", "removed"), host.guests(*"ABC").values(), strict=True))
    host.at(people["left"].seat.code).do("winner", name="B")
    people["left"].seat.do("leave", name="B")
    host.do("leave", name="C")
    people |= {"onlooker": host.phone(), "shut out": host.phone()}
    people["card"] = host.having({"LCR-Key": host.get("/cards").json()[0]["key"]})
    people |= {"host": host, "operator": host.having({"LCR-Key": rig.venue.key})}
    assert set(people) == IN_A_HALL
    for role, person in people.items():
        host.do("room", locked=role == "shut out")
        for route, who in HALL_ROUTES.items():
            request = route.format(code=host.code).split()
            with rig.http.stream(*request, headers=person.headers) as response:
                assert response.status_code == (200 if role in who else 403), (role, route)
        for do, (who, fields) in HALL_TRIED.items():
            if (role, do) != ("host", "close"):  # which is left for the operator, who comes last
                wanted = (200, 400) if role in who else (403,)
                assert person.send(do, **fields).status_code in wanted, (role, do)
    assert host.board["closed"]


def test_a_stand_in_cannot_rob_the_table_and_is_gone_when_the_host_is_back(rig, host, people):
    ann, bob = people["stand-in"], people["player"]
    stand_in(rig, ann)
    rig.restart()
    assert (bob.table["remote"]["stand_in"], ann.view["you"]["host"]) == ("Ann", None)
    ann.do("room", locked=True)
    assert ann.send("leave", name="HAL").status_code == 403
    assert ann.send("room", locked=True, real_dice=False).status_code == 403
    assert host.view["you"]["host"]
    bob.until(lambda table: not table["remote"]["stand_in"])
    rig.restart()
    tries = {"stake": {"stake": "1000", "adults": True}, "winner": {"name": "Ann"}, "close": {}}
    assert {ann.send(do, **fields).status_code for do, fields in tries.items()} == {403}


@pytest.mark.parametrize("ender", ["host", "stand-in", "operator"])
def test_an_ended_table_says_who_ended_it(rig, host, people, ender):
    stand_in(rig, people["stand-in"])
    people[ender].do("close")
    rig.restart()
    host.do("paid", payer="Bob", payee="Ann")
    remote = host.table["remote"]
    assert (remote["ended_by"], remote["stand_in"] == "Ann") == (ender, ender == "stand-in")
    assert people["operator"].get("/games").status_code == 404


def test_a_removed_phone_sees_only_what_it_owes(rig, host, people):
    dee, owed = people["removed"], {"cents": -300, "currency": "$"}
    assert dee.view["table"] is None
    assert dee.view["you"]["debts"] == {"closed": False, "owed": owed, "payments": [], "paid": []}
    assert not re.search("Ann|Bob|Cy|Hal", json.dumps(dee.view))
    host.do("close")
    rig.restart()
    [payment] = dee.view["you"]["debts"]["payments"]
    assert (payment["from"], payment["to"], payment["amount_value"]["cents"]) == ("Dee", "Ann", 300)
    assert misfits(dee.view["you"], "You") == []


def test_a_screen_that_is_open_is_cut_off_by_a_removal_or_a_lock(host, people):
    for role, do, fields in [
        ("player", "leave", {"name": "Bob"}),
        ("onlooker", "room", {"locked": True}),
    ]:
        with people[role].watching() as views:
            assert next(views)["table"]
            host.do(do, **fields)
            assert [*views][-1]["table"] is None
    refusal = host.stranger().get("/events")
    assert (refusal.status_code, "Ann" in refusal.text) == (403, False)
    assert people["left"].table["standings"]


def test_a_removed_phone_takes_neither_undo_nor_screens_nor_a_seat(host, people):
    dee = people["removed"]
    assert dee.post("/games/1/receipt").status_code == 403
    with ExitStack() as screens:
        for _ in range(100):
            assert [view["table"] for view in screens.enter_context(dee.watching())] == [None]
        assert host.view["you"]["can_undo"]
    host.do("offer", name="Bob", offered=True)
    link = host.get("/seat-link?name=Bob").json()
    assert link["link"].endswith(f"/{host.code}#seat={link['ticket']}")
    assert misfits(link, "SeatLink") == []
    assert link["ticket"] not in json.dumps([it.view for it in people.values()])
    assert dee.send("join", name="Bob").status_code == 403
    assert dee.send("claim", ticket=link["ticket"]).status_code == 403
    host.phone().do("claim", ticket=link["ticket"])
    assert host.phone().send("claim", ticket=link["ticket"]).status_code == 403


def test_a_restored_backup_hands_out_no_key_again(rig, home, tmp_path):
    before = rig.open_table()
    rig.stop()
    shutil.copytree(home, tmp_path / "backup")
    lost = rig.start().open_table()
    rig.stop()
    shutil.rmtree(home)
    shutil.copytree(tmp_path / "backup", home)
    new = rig.start().open_table()
    assert Person(rig, new.code, lost.headers).send("room", locked=True).status_code == 403
    damaged_first = {"LCR-Key": f"x, {before.headers['LCR-Key']}"}
    Person(rig, before.code, damaged_first).do("room", locked=True)
