"""A program written against the second release. It must run, unchanged, on every later one."""

import json
import subprocess
import sys
from pathlib import Path

import lcr

FOUR = ["Ann", "Bob", "Cy", "Di"]


def games():
    assert lcr.Rules(knockout=True) == lcr.Rules.preset("knockout")
    game = lcr.Game(FOUR, first="Ann", rules=lcr.Rules.preset("wild", knockout=True), seed=7)
    player, faces, _ = roll = game.roll("C W>Cy .")
    assert (player, faces) == ("Ann", "CW.")
    moved = [(each.face, each.source, each.target, each.chips) for each in roll.transfers]
    assert moved == [("C", "Ann", None, 1), ("W", "Cy", "Ann", 1)]
    game.correct([1, 0, 4, 2], turn="Cy")
    game.correct({"Di": 1})
    assert (game.pot, game.out, game.neighbours("Cy")) == (6, ("Bob",), ("Di", "Ann"))

    copy = lcr.Game.load(json.dumps(game.dump()))
    assert copy.play().rolls == lcr.Game.load(game.dump()).play().rolls

    game.declare("Di")
    assert (game.winner, game.declared, game.corrections, game.counts) == ("Di", True, 2, True)
    told = game.to_json()
    assert (told["choices"], told["declared"], told["cash"]) == (["Cy"], True, False)
    assert told["corrections"][0].items() >= {"rolls": 1, "choices": 1, "turn": "Cy"}.items()
    checked = lcr.verify(game.receipt())
    assert (checked.winner, checked.corrections, checked.declared) == ("Di", 2, True)
    game.abandon()
    assert (game.ended, game.voided, game.to_json()["voided"]) == ("abandoned", True, True)


def nights():
    night = lcr.Night(FOUR, first="Ann", stake="$1", starter="winner", cash=True)
    night.deal().declare("Cy")
    assert (night.balances["Cy"], night.payments, night.next_starter) == (9, [], "Cy")
    night.change(starter="random", cash=False)
    assert (night.starter, night.cash, night.game.cash) == ("random", False, True)
    assert lcr.Night.load(night.dump()).id == night.id
    with lcr.Store("nights.db") as store:
        store.keep(night)
        [stored] = store.nights()
    assert (stored.counted, stored.played >= stored.started) == (1, True)
    Path("night.json").write_text(json.dumps(night.dump()), encoding="utf-8")


def run(line, typed=""):
    command = [sys.executable, "-m", "lcr", *line.split()]
    ran = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, (line, ran.stderr)
    return json.loads(ran.stdout) if "--json" in line or "--dump" in line else ran.stdout


def commands():
    flags = "--real-dice --knockout --stake 1 --adults --cash --starter winner --games 2 --json"
    night = run(f"play Ann Bob Cy {flags}", "chips 1 2 3\nwinner Cy\nwinner Bob\n")
    assert [(game["first"], game["winner"]) for game in night["games"]] == [
        ("Ann", "Cy"),
        ("Cy", "Bob"),
    ]
    assert night["payments"] == []
    run("history import night.json")
    assert lcr.Night.load(run("history export --dump")).balances["Cy"] == 9
    assert [row["counted"] for row in run("history --json")] == [1, 2]


games()
nights()
commands()
