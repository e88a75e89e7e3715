"""Baseline: the Storm model checker on boxed LCR, for every seat's chance and the mean length.

Run as `python -m benchmarks.storm_peer SEATS`. It prints JSON, with the keys of `lcr odds`.
"""

import json
import sys
import tempfile
import time
from collections import Counter
from itertools import product
from pathlib import Path

import stormpy


def prism_model(seats):
    holders = "+".join(f"min(c{seat},1)" for seat in range(seats))
    lines = ["dtmc", f"formula holders = {holders};", "module lcr"]
    lines += [f"c{seat}:[0..{3 * seats}] init 3;" for seat in range(seats)]
    lines.append(f"t:[0..{seats - 1}] init 0;")
    for seat in range(seats):
        left, right = (seat + 1) % seats, (seat - 1) % seats
        lines.append(f"[] holders>1 & t={seat} & c{seat}=0 -> (t'={left});")
        for dice in (1, 2, 3):
            rolls = Counter(tuple(map(r.count, "LCR")) for r in product("LCR...", repeat=dice))
            arms = " + ".join(
                f"{ways}/{6**dice}:(c{seat}'=c{seat}-{a + b + c})&(c{left}'=c{left}+{a})"
                f"&(c{right}'=c{right}+{c})&(t'={left})"
                for (a, b, c), ways in rolls.items()
            )
            holds = f"c{seat}{'>=' if dice == 3 else '='}{dice}"
            lines.append(f"[roll] holders>1 & t={seat} & {holds} -> {arms};")
    lines += ["[] holders=1 -> true;", "endmodule", "rewards [roll] true:1; endrewards"]
    return "\n".join(lines)


def solve(seats):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "lcr.pm")
        file.write_text(prism_model(seats))
        began = time.perf_counter()
        program = stormpy.parse_prism_program(str(file))
    asked = [*(f"P=? [F holders=1 & c{seat}>0]" for seat in range(seats)), "R=? [F holders=1]"]
    properties = stormpy.parse_properties(";".join(asked), program)
    model = stormpy.build_model(program, properties)
    *win, mean_rolls = (
        float(stormpy.model_checking(model, p, only_initial_states=True)[model.initial_states[0]])
        for p in properties
    )
    return {"win": win, "mean_rolls": mean_rolls, "seconds": time.perf_counter() - began}


if __name__ == "__main__":
    print(json.dumps(solve(int(sys.argv[1]))))
