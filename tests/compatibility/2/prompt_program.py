"""A script that pipes the prompt's newer words, and reads the newer exports. It never changes."""

import csv
import json
import subprocess
import sys

TYPED = """
chips Ann 2, Cy 0
turn Bob
winner Bob
rules chips 5 knockout
starter random
first Cy
cash on
winner Ann
abandon
winner Cy
"""


def run(line, typed=""):
    command = [sys.executable, "-m", "lcr", *line.split()]
    ran = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, (line, ran.stderr)
    return json.loads(ran.stdout) if "--json" in line else ran.stdout


night = run("play Ann Bob Cy --real-dice --stake 1 --adults --games 2 --json", TYPED.lstrip())
corrected, voided, last = night["games"]
assert [(each["chips"], each["turn"]) for each in corrected["corrections"]] == [
    ([2, 3, 0], "Ann"),
    ([2, 3, 0], "Bob"),
]
assert (voided["voided"], last["first"], last["chips"], last["cash"]) == (True, "Cy", [5] * 3, True)

rows = list(csv.DictReader(run("history export --csv").splitlines()))
notes = [[row[note] for note in ("declared", "corrections", "voided", "cash")] for row in rows]
assert notes[::3] == [list("1200"), list("1011"), list("1001")]
[listed] = run("history --json")
assert (listed["games"], listed["counted"], listed["played"] >= listed["started"]) == (3, 2, True)
run("history export 1 --dump -o night.json")
run("history import -", run("history export --dump"))
assert len(run("history --json")) == 1

for command in ("rules", "dice", "odds --players 3", "table --to 3", "advise --players 3"):
    run(f"{command} --knockout")
