"""On Windows, make hands a recipe to cmd.exe unless it finds a Unix shell."""

import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

MAKEFILE = Path(__file__).parents[2] / "Makefile"
pytestmark = pytest.mark.skipif(not shutil.which("make"), reason="needs make")


def test_no_program_has_a_slash_that_cmd_would_take_for_a_flag():
    targets = re.search(r"^\.PHONY:(.*)", MAKEFILE.read_text("utf-8"), re.MULTILINE)[1].split()
    make = ["make", "--dry-run", "--always-make", "OS=Windows_NT", *targets]
    lines = subprocess.check_output(make, cwd=MAKEFILE.parent, text=True).splitlines()
    programs = {line.split()[0] for line in lines}
    assert '".venv/Scripts/python"' in programs
    assert [it for it in programs if "/" in it and not it.startswith('"')] == []


@pytest.mark.skipif(sys.platform != "win32", reason="needs cmd.exe")
def test_setting_up_works_under_cmd(tmp_path):
    shutil.copy(MAKEFILE, tmp_path)
    (tmp_path / "pyproject.toml").touch()
    (tmp_path / "pip.py").write_text("import sys; print(*sys.argv[1:])")  # installs nothing
    venv.create(tmp_path / ".venv")
    make = ["make", f"SHELL={os.environ['COMSPEC']}", ".venv/.has-lcr", ".venv/.has-test"]
    done = subprocess.run(make, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stderr.startswith("Setting up.")
    assert "install --quiet --editable ." in done.stderr
    assert (tmp_path / ".venv/.has-lcr").exists()
