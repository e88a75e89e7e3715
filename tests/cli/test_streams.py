import os
import subprocess
import sys
from pathlib import Path

import pytest

LCR = (sys.executable, "-m", "lcr")
# One for each way of writing: Rich, Typer, print, and bytes.
WRITERS = [("rules",), ("--help",), ("dice", "--json"), ("table", "--csv")]


@pytest.fixture(autouse=True)
def ordinary_streams(monkeypatch):
    for name in ("PYTHONUNBUFFERED", "PYTHONIOENCODING"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.mark.parametrize("args", WRITERS)
def test_a_closed_pipe_is_quiet_and_no_bad_receipt(closed_pipe, args):
    ran = subprocess.run([*LCR, *args], stdout=closed_pipe, stderr=subprocess.PIPE)
    assert (ran.returncode, ran.stderr) == (141, b"")


def test_a_refusal_that_nobody_reads_keeps_its_code(closed_pipe):
    assert subprocess.run([*LCR, "rules", "--chips", "0"], stderr=closed_pipe).returncode == 2


@pytest.mark.skipif(sys.platform != "linux", reason="needs a device that is always full")
@pytest.mark.parametrize("args", WRITERS)
def test_a_full_disk_is_one_sentence(args):
    with Path("/dev/full").open("w") as full:
        ran = subprocess.run([*LCR, *args], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (ran.returncode, ran.stderr.count("\n")) == (2, 1)
    assert ran.stderr.startswith("The output cannot be written")


def test_pipes_are_utf_8_whatever_the_code_page():
    # ASCII stands in elsewhere for the ANSI code page that Windows gives a pipe.
    legacy = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    ran = subprocess.run(
        [*LCR, "play", "李雷", "Bob", "Cy", "--real-dice"],
        input="李雷: CCC\r\nCCC\r\n".encode("utf-8-sig"),
        capture_output=True,
        env=os.environ | legacy,
    )
    assert "李雷" in ran.stdout.decode()
    assert "李雷 passes" in ran.stderr.decode()


def test_the_empty_device_is_nobody_to_ask():
    ran = subprocess.run([*LCR, "play"], stdin=subprocess.DEVNULL, capture_output=True)
    assert (ran.returncode, b" wins " in ran.stdout) == (0, True)
