"""A program that uses the odds' newer names and flags. Every later version must still run it."""

import json
import subprocess
import sys
from fractions import Fraction

import lcr


def run(*args):
    command = [sys.executable, "-m", "lcr", *map(str, args), "--json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def first(chips, pot, seat, options):
    return options[0]


odds = lcr.odds(players=2, rules=lcr.Rules(chips=1), details=True, fractions=True)
assert [round(x, 6) for x in (odds.mean_turns, odds.mean_pot, odds.comeback)] == [2, 0.333333, 0]
assert tuple(odds.fractions.win) == (Fraction(1, 3), Fraction(2, 3))
assert (odds.fractions.nobody, odds.fractions["mean_rolls"]) == (0, 2)
assert set(odds.to_pandas().loc[1].index) >= {"win", "error", "from_fair", "chips_gained"}
odds.plot("odds.svg")

strategies = [first, "richest", "poorest", "random"]
mixed = lcr.odds(position=[1, 1, 1, 1], rules="wild", strategies=strategies)
assert (mixed.method, list(mixed.strategies)) == ("exact", ["first", *strategies[1:]])
lcr.odds(position=[1, 1], rules="wild-assign", strategies=["dot", "random"])

games = lcr.simulate(position=[1, 2], turn=2, pot=1, rules="wild", games=10, seed=1, workers=1)
assert games.keys() >= {"winner", "rolls", "turns", "pot", "comeback"}
assert (games["winner"].shape, games.seed, len(games.to_pandas())) == ((10,), 1, 10)
assert callable(games.plot)

chain = lcr.chain(position=[1, 2], turn=2, pot=1, rules="wild", strategies=["random", first])
start = chain.positions[0]
assert (start.chips, start.pot, start.turn, start.winner) == ((1, 2), 1, 1, None)
assert chain.step.shape == (len(chain.positions),) * 2

advice = lcr.advise(position=[1, 1, 2], roll="W", rules="wild", method="exact")
assert (advice.seat, advice.method, advice.policy, advice.error < 1e-9) == (
    1,
    "exact",
    "richest",
    True,
)
assert advice.best in [one.choice for one in advice.choices]
assert advice.choices[0].win == advice.choices[0]["win"]
assert advice.clear in (True, False)
assert (len(advice.to_pandas()), advice.to_json()["seat"], callable(advice.plot)) == (2, 1, True)
skill = lcr.advise(position=[1, 1, 2])
assert skill.best_reply >= skill.by_policy - 1e-9

table = lcr.table(rules="boxed", to=20)
assert (table[-1].players, len(table[-1].win), table[-1].error <= 1e-6) == (20, 20, True)
assert (table.to_pandas().loc[3, "seat_1"], callable(table.plot)) == (table[0].win[0], True)
assert run("table", "--to", 20) == table.to_json()

printed = run("odds", "--players", 2, "--chips", 1, "--details", "--fractions")
assert printed.keys() >= {"mean_turns", "mean_pot", "comeback"}
assert [printed["fractions"][key] for key in ("win", "nobody", "mean_rolls")] == [
    ["1/3", "2/3"],
    "0",
    "2",
]

# The same answers from a game, and the rest of each function's arguments and results.
game = lcr.Game(["Ann", "Bob", "Cy"], rules=lcr.Rules.preset("wild", chips=1), first="Ann")
assert lcr.chain(game).positions[0].chips == (1, 1, 1)
assert lcr.chain(players=2).positions[0].chips == (3, 3)
assert len(lcr.simulate(game, strategies=["random", first, first], games=3)["pot"]) == 3
assert len(lcr.simulate(players=2, games=3)["turns"]) == 3
assert lcr.advise(game).seat == lcr.advise(players=2).seat == 1
assert (skill.method, len(skill.to_pandas()), callable(skill.plot)) == ("exact", 1, True)
sampled = lcr.advise(position=[1, 1, 2], turn=2, pot=1, roll="W", games=100, seed=1)
assert (sampled.method, sampled.seat, sampled.games, sampled.seed) == ("simulated", 2, 100, 1)

simulated = lcr.odds(players=3, details=True, games=200, seed=1)
assert min(simulated.sd_turns, simulated.sd_pot) > 0
assert simulated.intervals.keys() >= {"mean_turns", "mean_pot", "comeback"}
assert run("odds", "--players", 3, "--knockout")["win"][2] > 0.42

flags = ["odds", "--players", "2", "--chips", "1", "--details", "--fractions", "--csv"]
sheet = subprocess.run([sys.executable, "-m", "lcr", *flags], capture_output=True, check=True)
assert set(sheet.stdout.decode().splitlines()[0].split(",")) >= {
    *("mean_turns", "mean_pot", "comeback"),
    *("win_fraction", "nobody_fraction", "mean_rolls_fraction"),
}
