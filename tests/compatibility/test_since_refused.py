"""The first release seated twins and took half a dong. What it stored of them still stands."""

import json
import shutil
from pathlib import Path

from lcr import Store
from tests.compatibility.test_releases import holds

FOLDER = Path(__file__).parent / "since-refused"


def test_its_night_opens_whole_and_plays_on(run, home):
    home.mkdir()
    shutil.copy(FOLDER / "lcr.db", home)
    with Store() as store:
        then = json.loads((FOLDER / "night.json").read_text(encoding="utf-8"))
        assert holds(store.load(1).to_json(), then)
    games = run("play", "--resume", "--auto", "--json").json["games"]
    assert [game["ended"] for game in games] == ["won"] * 3


def test_its_receipt_verifies(run):
    assert run("verify", FOLDER / "receipt.json").out.startswith("Verified")
