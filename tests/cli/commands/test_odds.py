import csv
import io
import os
import sys

import pytest

from tests.samples import reference

ROWS = reference("odds.json")


def flags(row):
    return row["flags"]


@pytest.mark.parametrize("row", ROWS["exact"], ids=flags)
def test_exact_reference(run, row):
    odds = run("odds", *row["flags"].split(), "--method", "exact", "--json").json
    assert odds["method"] == "exact"
    assert odds["error"] < 1e-10
    assert odds["win"] == pytest.approx(row["win"], abs=row["tolerance"])
    assert odds["nobody"] == pytest.approx(row.get("nobody", 0), abs=row["tolerance"])
    for key in {"mean_rolls", "sd_rolls", "median_rolls", "p95_rolls"} & set(row):
        assert odds[key] == pytest.approx(row[key], abs=1e-8)


@pytest.mark.parametrize("row", ROWS["simulated"], ids=flags)
def test_simulated_reference(run, row):
    odds = run("odds", *row["flags"].split(), "--seed", 1, "--json").json
    assert (odds["method"], odds["seed"]) == ("simulated", 1)
    assert odds["win"] == pytest.approx(row["win"], abs=row["tolerance"] + odds["error"])
    low, high = odds["intervals"]["mean_rolls"]
    assert low - 0.01 < row["mean_rolls"] < high + 0.01


def test_the_page_answers_the_question(run):
    lines = [" ".join(line.split()) for line in run("odds", "--players", 4).out.splitlines()]
    assert lines[0] == "4 players, boxed rules. Seat 1 rolls first."
    assert "1 23.93% -1.07 -0.13" in lines
    assert "4 26.22% +1.22 +0.15" in lines
    assert lines[-4].startswith("Seat 4 is best, and seat 1 is worst; rotating")
    assert lines[-3] == "A typical game takes 28 rolls (3 min); 95% end within 46 rolls (5 min)."
    assert "6 seconds a roll" in lines[-2]
    assert lines[-1].startswith("Exact")


def test_a_position_says_who_is_ahead(run):
    out = run("odds", "--position", "3,1,0,2", "--turn", 3, "--rules", "final-roll").out
    for part in ("Seat 4 rolls next", "Seat 1 is ahead", "more rolls", "Nobody"):
        assert part in out
    assert "rotating" not in out
    assert "seat 2 has won" in run("odds", "--position", "0,3,0").out


def test_every_simulated_figure_has_its_interval(run):
    out = run("odds", "--players", 7, "--rules", "wild", "--games", 500, "--seed", 1).out
    assert out.count("±") == 3 * 7 + 1
    assert "500 games with seed 1" in out
    assert "richest" in out


def test_csv_has_a_row_for_each_seat(run):
    rows = list(csv.DictReader(io.StringIO(run("odds", "--players", 3, "--csv").out)))
    assert [float(row["win"]) for row in rows] == run("odds", "--players", 3, "--json").json["win"]
    assert float(rows[0]["chips_gained"]) == pytest.approx(9 * 0.3068430142 - 3)
    assert (rows[2]["seat"], rows[2]["method"], rows[2]["median_rolls"]) == ("3", "exact", "17")


@pytest.mark.parametrize(
    ("name", "magic", "asked"),
    [
        ("a.png", b"\x89PNG", "--players 3"),
        ("a.SVG", b"<?xml", "--players 50 --games 1"),
        ("a.pdf", b"%PDF", "--position 0,3"),
    ],
)
def test_plot(run, tmp_path, name, magic, asked):
    assert run("odds", *asked.split(), "--plot", tmp_path / name).code == 0
    assert (tmp_path / name).read_bytes().startswith(magic)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("", "how many players"),
        ("--players 51", "from 2 to 50"),
        ("--position 3,x", "as in 3,1,0,2"),
        ("--position 3,,1", "as in 3,1,0,2"),
        ("--position 3,1 --turn 3", "from 1 to 2"),
        ("--players 3 --position 3,1", "do not go together"),
        ("--players 3 --json --csv", "do not go together"),
        ("--players 12 --method exact", "too large"),
        ("--players 3 --rules cards --method exact", "deck"),
        ("--players 9 --method exact --plot a.txt", ".png, .svg or .pdf"),
        ("--players 9 --method exact --plot no/such/a.png", "folder that exists"),
    ],
)
def test_bad_input_is_one_sentence(run, args, message):
    ran = run("odds", *args.split())
    assert (ran.code, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert message in ran.err


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(
    ("args", "printed"),
    [("--players 4 --games 1000000000000", "Stopped after"), ("--players 8 --method exact", "")],
)
def test_long_work_shows_a_bar_and_stops_on_ctrl_c(args, printed):
    import pexpect

    command, env = ["-m", "lcr", "odds", *args.split()], os.environ | {"TERM": "xterm"}
    with pexpect.spawn(sys.executable, command, env=env, timeout=120) as child:
        child.expect("Working out the odds")
        child.sendintr()
        rest = child.read().decode(errors="replace")  # Ctrl-C can cut a character in two
    assert child.exitstatus == 130
    assert printed in rest
    assert ("Chance" in rest) == bool(printed)
    assert "Traceback" not in rest
    assert "\x1b[?25h" in rest  # the cursor is back
