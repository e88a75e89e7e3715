"""How long the command takes to start, beside a bare Python in the same run."""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

RUNS = 15
COMMANDS = {
    "python -c pass": ["-c", "pass"],
    "import lcr": ["-c", "import lcr"],
    "lcr --help": ["-m", "lcr", "--help"],
    "lcr play --auto": ["-m", "lcr", "play", "--auto"],
    "lcr table": ["-m", "lcr", "table"],
}


def seconds(args, home):
    began = time.perf_counter()
    env = os.environ | {"LCR_HOME": home}
    subprocess.run([sys.executable, *args], check=True, capture_output=True, env=env)
    return time.perf_counter() - began


def main():
    with tempfile.TemporaryDirectory() as home:
        rounds = [[seconds(args, home) for args in COMMANDS.values()] for _ in range(RUNS)]
    medians = [median(times) for times in zip(*rounds, strict=True)]
    for name, took in zip(COMMANDS, medians, strict=True):
        print(f"{name:16} {took:.3f} s  {took / medians[0]:4.1f}× bare Python")


if __name__ == "__main__":
    main()
