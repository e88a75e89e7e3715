"""Everything that a page can show, as `hosting` describes it.

To cover a new state of a table, add a step to `_play_night`. To cover a new screen, name it in
stage.js and yield it from `doors`. Tabs, and dialogs whose buttons have `aria-haspopup`, are found.
"""

import pickle
from functools import cache
from typing import NamedTuple

from lcr.core.record.events import Opened
from lcr.hosting.caller import Caller
from lcr.server.party.invites import invite, qr_code
from tests.hosting.rig import Home, Person, SlowOdds

ADDRESS = "http://192.168.100.200:8527"
LINKS = {
    "guest": f"{ADDRESS}/WWWW",
    "tv": f"{ADDRESS}/tv/WWWW",
    "host": f"{ADDRESS}/host/WWWW#{'k' * 43}",
    "nights": "/host",
}
HOSTS_QR, GUESTS_QR = qr_code(f"{ADDRESS}/host"), qr_code(LINKS["guest"])

NO_TABLE = "No table is open with that code: it is mistyped, or that night is over."
SHORT = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fatima", "Gus", "Hana", "Ivo", "Jo", "Kim", "Grandpa"]
LONG = [
    "W" * 23 + "A",
    "Christopher Alexander A",
    "Christopher Alexander B",
    "W" * 23 + "B",
    "李" * 12 + "雷" + "李" * 11,
    "李" * 24,
    "عبد الرحمن بن عبد العزيز",
    "The Lees " + "👨‍👩‍👧‍👦" * 4,
    *(f"Maximiliana Wolfeschl {number}" for number in range(10, 52)),
]


class Scene(NamedTuple):
    name: str
    screen: str
    props: dict
    scrolls: bool = True  # nobody scrolls a TV
    deep: bool = False  # then every dialog and tab is opened too
    remembers: dict = {}  # noqa: RUF012 - what the browser has stored

    @property
    def role(self):
        return self.props.get("role", "guest")


def doors(names=LONG, refusal=NO_TABLE):
    yield Scene("door", "door", {"refusal": refusal})
    past = {"code": "WWWW", "started": "2026-01-01T20:00:00Z", "games": 120, "closed": False}
    yield Scene("nights", "nights", {"nights": [past | {"players": names}]})
    yield Scene("a shared screen's sound and display", "device", {})  # a phone's has no caller


def night(names):
    """One night among these people, seen at each stage from the screens that differ there."""
    return pickle.loads(_pickled_night(*names))  # a copy, which the test may change


@cache
def _pickled_night(*names):
    return pickle.dumps([*_play_night(names)])


def _play_night(names):
    host = Person(Home(SlowOdds()), Caller(host=True))
    host.home.storage.events = [Opened(seed=1)]  # so that the same seat starts in every run
    phones = host.guests(*names)

    def seen(stage, *roles, deep=(), **more):
        host.table  # noqa: B018 - looking is what sets the odds going
        host.home.odds.work()
        playing = host.home.table.night.in_play
        player = phones[host.turn if playing else names[0]]
        people = {
            "host": host,
            "seated host": Person(host.home, Caller(player.caller.phone, host=True)),
            "tv": Person(host.home, Caller()),
            "guest": player,
            "out": phones[names[0]],
            "stranger": host.phone(),
        }
        for role in roles or ("host", "tv", "guest"):
            props = _props(
                people[role], "tv" if role == "tv" else "host" if "host" in role else "guest"
            )
            yield Scene(f"{stage}, {role}", "table", props, role != "tv", role in deep, **more)

    host.do("stake", stake="$125.50", limit="$400", adults=True)
    host.home.table.room.seats[names[0]].offered = True  # as in a night from elsewhere
    yield from seen("lobby", "host", "tv", "guest", "stranger")

    host.do("rules", faces="LCRW..")
    host.do("room", hints=True)
    host.do("deal")
    yield from seen("dealt", "host", "guest")
    host.do("room", real_dice=True)
    host.do("roll", faces="LWW")
    host.do("choose", choice=host.game["options"][-1])
    yield from seen("wild", "host", "seated host")
    host.do("choose", choice=host.game["options"][0])
    host.do("roll", faces="LCR")
    yield from seen(
        "keypad", "host", "seated host", "tv", "guest", deep=["host"], remembers={"keys": "pips"}
    )

    while host.turn:
        host.do("roll", faces="C" * host.home.table.night.game.dice)
    yield from seen("won")

    host.do("stake", stake="$125.50", limit=None, adults=True)
    host.do("cash", cash=True)
    host.do("rules", preset="knockout")
    host.do("deal")
    host.do("correct", chips=[0, *[1] * (len(names) - 1)])
    yield from seen("knockout", "host", "out")
    host.do("winner", name=names[1])
    host.do("amend", game=1, winner=None)
    yield from seen("declared", "host")

    host.do("amend", game=1, winner=names[2])
    host.do("close")
    payment = host.table["money"]["payments"][0]
    host.do("paid", payer=payment["from"], payee=payment["to"])
    yield from seen("ending", deep=["host"])


def _props(person, role):
    table, you = person.home.table, person.you
    if you["host"]:
        you["host"] |= {"addresses": [ADDRESS], "key": "k", "qr": HOSTS_QR}
    return {
        "role": role,
        "view": {
            "you": you,
            "table": person.table | {"invite": invite(ADDRESS, GUESTS_QR)},
        },
        "links": LINKS if you["host"] else LINKS | {"host": None, "nights": None},
        "answers": {"rulebook": table.rulebook(), "games": table.games()},
    }
