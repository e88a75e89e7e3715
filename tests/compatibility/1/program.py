"""A program written against the first release. It must run, unchanged, on every later one."""

import json
import subprocess
import sys
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import lcr

THREE = ["Ann", "Bob", "Cy"]
ODDS = {"method", "win", "nobody", "error", "mean_rolls", "sd_rolls", "median_rolls", "p95_rolls"}
GAME = {"players", "first", "chips", "pot", "turn", "winner", "ended", "rolls"}


def refusal(deed):
    try:
        deed()
    except lcr.LCRError as error:
        return error
    raise AssertionError("it was not refused")


def games():
    game = lcr.Game(THREE, first="Ann", rules="wild", seed=7)
    commitment = game.commitment
    game.cut("cut")
    roll = game.roll("LC.")
    assert (roll.player, roll.faces, roll.sentence) == ("Ann", "LC.", str(roll))
    assert (game.chips, game.pot, game.turn, game.dice) == ((1, 4, 3), 1, "Bob", 3)
    game.roll("W..", ask=True)
    assert game.options == ("Cy", "Ann")
    game.choose("Ann")
    game.undo()
    game.choose()
    game.roll()
    assert (game.play().over, game.ended, game.winner) == (True, "won", "Ann")
    assert (game.players, game.first, game.rules.faces) == (tuple(THREE), "Ann", "..WLCR")
    assert game.to_json().keys() >= GAME
    assert game.rolls[:4] == ["LC.", "W..", "WW", "."]

    verified = lcr.verify(game.receipt(), commitment=commitment)
    assert (verified.ended, verified.winner, verified.typed) == ("won", "Ann", 2)
    assert (verified.drawn, verified.choices) == (
        len(game.rolls) - 2,
        len(game.receipt()["choices"]),
    )
    assert isinstance(refusal(lambda: lcr.verify(game.receipt(), "0" * 64)), lcr.Mismatch)
    assert isinstance(refusal(game.roll), ValueError)


def nights():
    night = lcr.Night(THREE, first="Ann", rules=lcr.Rules(chips=2), stake="0.25", limit=9, seed=1)
    with lcr.Store("nights.db") as store:
        night_id = store.keep(night)
        night.play(games=1)
        night.deal(first="Cy").abandon()
        night.join("Di", seat=1)
        night.leave("Cy")
        night.rename("Di", "Dee")
        night.reseat(["Ann", "Dee", "Bob"])
        night.change(rules="cards", stake="$1", limit=None)
        night.play().close()
        assert store.load(night_id).to_json() == night.to_json()
        [row] = store.nights()
        assert (row.id, row.games, row.closed, "Dee" in row.players) == (night_id, 3, True, True)
        assert row.started.tzinfo
        store.delete(night_id)
    assert (night.closed, night.players, night.game) == (
        True,
        ("Ann", "Dee", "Bob"),
        night.games[2],
    )
    assert night.rules == lcr.Rules.preset("cards")
    assert night.balances == {
        name: Decimal(amount)
        for name, amount in {"Ann": "-3.50", "Dee": "6.00", "Bob": "-3.50", "Cy": "1.00"}.items()
    }
    leader = night.standings[0]
    assert (leader.name, leader.games, leader.wins, leader.chips, leader.balance) == (
        "Dee",
        1,
        1,
        6,
        6.0,
    )
    assert sum(p.amount for p in night.payments if p.to == leader.name != p.from_) == leader.balance


def sums():
    fields = {"wild": "take", "three_wilds": "win", "ending": "last-chip", "policy": "poorest"}
    assert lcr.Rules(chips=4, faces="..WLCR", deck=None, **fields) == lcr.Rules.preset(
        "wild", chips=4, **fields
    )
    assert lcr.Rules(deck=(27, 9, 9, 9)) == lcr.Rules.preset("cards")
    odds = lcr.odds(position=[3, 1, 0, 2], turn=2, pot=6, method="exact", workers=1)
    assert isinstance(odds, lcr.Odds)
    assert (round(odds.win[0], 9), odds.median_rolls) == (0.372838022, 14)
    assert all(hasattr(odds, key) and key in odds.to_json() for key in (*ODDS, "seconds"))
    odds = lcr.odds(players=20, rules="wild", method="simulate", games=1000, seed=1, scheduler=None)
    assert (odds.method, odds.games, odds.seed, odds.policy) == ("simulated", 1000, 1, "richest")
    assert (len(odds.intervals["win"]), round(sum(odds.lengths), 9)) == (20, 1)
    assert round(lcr.odds(lcr.Game(THREE, first="Cy")).win[2], 6) == 0.306843

    dice = lcr.dice(rules="boxed", players=4, turns=1)
    throw, turn = dice.throws[3], dice.turns[0]
    assert (throw.kept, throw.left, throw.centre, throw.right, throw.wild) == (
        1.5,
        0.5,
        0.5,
        0.5,
        0,
    )
    assert {o.faces: o.chance for o in throw.outcomes if o.working}["CCC"] == Fraction(1, 216)
    assert (turn.seat, turn.chips, turn.pot) == (1, (1.5, 3.5, 3, 3.5), 0.5)
    assert dice.to_json()["throws"]["3"]["kept"] == "3/2"


def run(line, typed="", code=0):
    command = [sys.executable, "-m", "lcr", *line.split()]
    ran = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8")
    assert ran.returncode == code, (line, ran.stderr)
    return json.loads(ran.stdout) if "--json" in line else ran.stdout


def commands():
    rules = "--rules wild --chips 2 --faces .WLCR --policy poorest --three-wilds win --ending boxed"
    money = "--stake 25c --adults --limit 9"
    night = run(
        "play Ann Bob Cy --first Bob --games 2 --auto --seed 1 --receipt r.json --json "
        f"{money} {rules}"
    )
    assert night["games"][0].keys() >= GAME
    assert night["payments"][0].keys() >= {"from", "to", "amount"}
    assert list(night["balances"]) == THREE
    commitment = json.loads(Path("r.json").read_text())["commitment"]
    run(f"verify r.json --commitment {commitment}")
    run(f"verify r.json --commitment {'0' * 64}", code=1)
    run("play Ann", code=2)
    assert run("play --players 3 --rolls - --json", "CCC")["games"][0]["turn"] == "Player 2"
    assert (
        run("play --resume --night 2 --real-dice --json", "555")["games"][0]["winner"] == "Player 3"
    )

    assert [row["night"] for row in run("history --all --json")] == [2, 1]
    assert run("history show 1 --json")["games"][1]["receipt"]["commitment"] == commitment
    assert run("history export 1 --json")["payments"] == night["payments"]
    assert run("history luck 1 --json")[0]["verdict"]
    for line in (
        "show 1 --game 1",
        "export 1 --csv --output n.csv",
        "receipt 1 --game 1 -o r.json",
        "delete 2 --yes",
    ):
        run(f"history {line}")
    assert (
        Path("n.csv")
        .read_text("utf-8-sig")
        .startswith("game,rules,ended,rolls,seat,player,first,won,chips,money")
    )

    run(f"rules {rules}")
    assert run(f"odds --position 3,1,0,2 --turn 2 --pot 1 --json {rules}").keys() >= ODDS
    run("odds --players 4 --method simulate --games 1000 --seed 1 --workers 1 --csv --plot o.png")
    assert run("odds --players 3 --method compressed --json")["method"] == "compressed"
    assert "--scheduler" in run("odds --help")
    assert [row["players"] for row in run("table --json") if row.keys() >= ODDS] == [*range(3, 13)]
    run("table --rules boxed --csv --plot t.svg")
    advice = run(
        "advise --position 3,1,2 --turn 1 --pot 3 --roll W.. "
        "--method simulate --games 999 --seed 1 --json"
    )
    assert advice.keys() >= {"seat", "best", "clear", "choices", "method", "error", "policy"}
    run(f"advise --players 3 {rules}")
    assert (
        run(f"dice --dice 1 --players 3 --turns 1 --json {rules}")["throws"]["1"]["wild"] == "1/5"
    )
    wager = run(
        "wager jackpot Ann=1 Bob=3 --cut --seed 1 --receipt w.json --plot w.png --rounds 9 --json",
        "cut",
    )
    assert (wager["bets"][0]["chance"], wager["outcome"]) == ("1/4", "Bob")
    run("verify w.json")
    run("--version")
    assert all(flag in run("party --help") for flag in ("--url", "--explore"))


def routes():
    command = [
        sys.executable,
        "-m",
        "lcr",
        "party",
        "--host",
        "127.0.0.1",
        "--port",
        "0",
        "--no-browser",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            link = next(line for line in server.stdout if "/host/" in line).split()[-1]
            play_over_http(link.partition("/host/")[0], link.partition("#")[2])
        finally:
            server.kill()


def play_over_http(address, key):
    def call(path, body=None, headers=None):
        headers = {"Content-Type": "application/json"} | (headers or {"LCR-Key": key})
        data = None if body is None else json.dumps(body).encode()
        with build_opener(ProxyHandler({})).open(
            Request(address + path, data, headers), timeout=300
        ) as reply:
            if path.endswith("/events"):
                return json.loads(next(line for line in reply if line.startswith(b"data:"))[5:])
            return json.load(reply) if path.startswith("/api/") else reply.status

    def do(what, headers=None, **fields):
        return call(f"{table}/commands", {"do": what, **fields}, headers)["version"]

    code, phone = call("/api/tables", {})["code"], {"LCR-Phone": "p" * 32}
    table = f"/api/tables/{code}"
    assert call("/api/tables")[0]["code"] == code
    pages = ("/", f"/{code}", "/tv", f"/tv/{code}", "/host", f"/host/{code}", "/explore")
    assert {call(page) for page in pages} == {200}
    do("join", phone, name="Ann")
    for name in ("Bob", "Cy", "Di"):
        do("add", name=name)
    do("leave", name="Di")
    do("rename", name="Cy", to="Cyd")
    do("move", name="Cyd", seat=1)
    do("offer", name="Bob", offered=True)
    do("way", name="Bob", way="real")
    do("room", locked=True, real_dice=True, chances=False, hints=True, timer=0)
    do(
        "rules",
        preset="wild",
        chips=3,
        faces="..WLCR",
        ending="boxed",
        three_wilds="pot",
        policy="richest",
    )
    do("deal", version=do("stake", stake="$1", limit="$9", adults=True))
    game = call(f"{table}/events")["table"]["game"]
    version = do("cut", phone, commitment=game["commitment"], text="cut")
    version = do("roll", version=version, faces="W..")
    version = do("choose", version=version, choice=call(f"{table}/hint")["best"])
    do("abandon", version=do("undo", version=version))
    do("close")
    assert call(f"{table}/games?before=2")[0]["commitment"] == game["commitment"]
    assert lcr.verify(call(f"{table}/games/1/receipt", {}, phone)).ended == "abandoned"
    assert (
        call("/api/explore?players=3&rules=boxed&chips=3&wins=1,2,3&seed=1")["odds"]["method"]
        == "exact"
    )


if __name__ == "__main__":
    for part in (games, nights, sums, commands, routes):
        part()
