"""What ten times the nights cost, in CPU time. It fails above twelve times as much."""

import gc
import io
import os
import sys
import tempfile
import time
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from statistics import mean, median

import lcr
from lcr.cli.main import main as run
from lcr.core.night.copies import Copy
from lcr.core.season import archive

FEW, MANY, MOST = 50, 500, 12
ROUNDS = 5
NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay")


def night(seed):
    return lcr.Night(NAMES, stake="$1", seed=seed, group="Fridays").play(3)


def command(*args):
    with redirect_stdout(io.TextIOWrapper(io.BytesIO())), redirect_stderr(io.StringIO()):
        try:
            run(["history", *args])
        except SystemExit as stop:
            if stop.code:
                raise


def seconds(work):
    gc.collect()
    began = time.process_time()
    work()
    return time.process_time() - began


def one_run(file, summaries):
    with tempfile.TemporaryDirectory() as home:
        os.environ["LCR_HOME"] = home
        return {
            "lcr.season, as JSON": seconds(lambda: lcr.season(summaries).to_json()),
            "history import": seconds(lambda: command("import", str(file))),
            "history season --json": seconds(lambda: command("season", "--json")),
            "history export --all --dump": seconds(lambda: command("export", "--all", "--dump")),
        }


def one_round(given):
    """The few are run ten times, as one short run can fall wholly in a machine's quick moment."""
    few = [one_run(*given[FEW]) for _ in range(MANY // FEW)]
    many = one_run(*given[MANY])
    return {name: (mean(each[name] for each in few), many[name]) for name in many}


def main():
    nights = [night(seed) for seed in range(MANY)]
    with tempfile.TemporaryDirectory() as folder:
        given = {
            size: (Path(folder, str(size)), [n.summary for n in nights[:size]])
            for size in (FEW, MANY)
        }
        for size, (file, _) in given.items():
            file.write_text(archive.write(Copy(each, {}) for each in nights[:size]))
        del nights
        gc.freeze()
        rounds = [one_round(given) for _ in range(ROUNDS)]
    ratios = []
    for name in rounds[0]:
        pairs = [each[name] for each in rounds]
        took = median(many for _, many in pairs)
        ratios.append(median(many / few for few, many in pairs))
        print(f"{name:28} {MANY} nights {took:.3f} s: {ratios[-1]:4.1f}× the time of {FEW}")
    sys.exit(max(ratios) > MOST)


if __name__ == "__main__":
    main()
