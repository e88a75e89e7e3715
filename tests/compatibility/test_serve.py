"""The flags and routes of `lcr serve` keep working."""

import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGTERM")
def test_an_operators_script_still_runs():
    program = Path(__file__).parent / "2" / "serve_program.py"
    ran = subprocess.run([sys.executable, program], capture_output=True, text=True, timeout=180)
    assert ran.returncode == 0, ran.stderr
