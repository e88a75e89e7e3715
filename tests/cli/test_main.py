import subprocess
import sys

import pytest

from lcr.cli.main import COMMANDS


def python(code, **more):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, check=True, **more)


def test_the_start_is_light():
    code = """
import atexit, sys
heavy = {"numpy", "numba", "scipy", "matplotlib", "fastapi"}
atexit.register(lambda: print(sorted(heavy & set(sys.modules))))
from lcr.cli.main import main
main(["play", "--auto"])
"""
    assert python(code).stdout.split()[-1] == b"[]"


def test_a_terminal_without_unicode(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    out = python(
        "from lcr.cli.main import main; main(['play', 'Zo\\xeb', 'B', 'C', '--auto'])"
    ).stdout
    assert b"Zo?" in out
    assert b"?" not in out.replace(b"Zo?", b"")


@pytest.mark.parametrize(("command", "summary"), COMMANDS.items())
def test_each_command_is_listed_and_has_its_own_help(run, command, summary):
    assert summary in run("--help").out
    out = run(command, "--help").out
    assert out.startswith(f"Usage: lcr {command} [OPTIONS]")
    assert summary in out
    assert out.count("\n  -") > 1
