import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import lcr

WITH_RULES = ("play", "rules", "odds", "table", "advise", "dice")
NEW_RULES = """
    lucky: Annotated[bool, Rule(label=say("Lucky"), help="Luck.", brief=lambda _: "lucky")] = False
    free_laps: Annotated[
        int, Rule(label=say("Laps"), help="Free laps.", brief="{} laps".format, span=(0, 5))
    ] = 0

    def __post_init__("""
TRIAL = f"""
from contextlib import suppress
from lcr.cli.main import main
for args in [*([name, "-h"] for name in {WITH_RULES}), ["rules", "--lucky", "--free-laps", "2"]]:
    with suppress(SystemExit):
        main(args)
"""


def test_a_new_field_of_rules_is_a_flag_of_every_command(tmp_path):
    ignored = shutil.ignore_patterns("__pycache__", "pages", "locale")
    shutil.copytree(Path(lcr.__file__).parent, tmp_path / "lcr", ignore=ignored)
    ruleset = tmp_path / "lcr/core/rules/ruleset.py"
    source = ruleset.read_text(encoding="utf-8")
    ruleset.write_text(source.replace("\n    def __post_init__(", NEW_RULES), encoding="utf-8")
    out = subprocess.check_output([sys.executable, "-c", TRIAL], cwd=tmp_path, encoding="utf-8")
    assert out.count("--lucky ") == out.count("--free-laps N ") == len(WITH_RULES)
    assert "house rules (lucky, 2 laps)" in out


@pytest.mark.parametrize("command", WITH_RULES)
def test_help_shows_what_each_flag_takes(run, command):
    out = " ".join(run(command, "--help").out.split())
    for flag in ("--rules PRESET", "--chips N", "--faces DIE", "--policy richest|poorest"):
        assert flag in out
    assert "--ending ENDING boxed, last-chip or final-roll. How the game is won." in out
    assert ("[default: wild]" in out) == (command == "advise")


def test_flags_override_the_preset_in_any_case(run):
    out = run("rules", "--rules", "Wild", "--chips", 5, "--three-wilds", "WIN").out
    assert "house rules (5 chips, die ..WLCR, three Ws win)" in out


@pytest.mark.parametrize("flag", [("--rules", "boxed"), ("--chips", 3)])
def test_a_resumed_night_takes_no_rule_flag(run, flag):
    assert "keeps its players, rules" in run("play", "--resume", *flag).err


@pytest.mark.parametrize(
    ("args", "way_out"),
    [
        (("odds", "--chips", "4,3,3,3"), "--position 4,3,3,3"),
        (("advise", "--players", "4,3,3"), "--position 4,3,3"),
        (("play", "--players", "Ann,Bob,Cy"), "lcr play Ann Bob Cy"),
        (("rules", "--chips", "many"), "'many' is not one whole number"),
    ],
)
def test_a_list_for_a_number_is_told_where_it_goes(run, args, way_out):
    code, _, err = run(*args)
    assert (code, way_out in err) == (2, True)
