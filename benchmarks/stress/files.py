"""Sheets, amounts and receipts with random damage: a result or a refusal, and never a crash."""

import json
import random
import time
from collections import Counter

from lcr import Game, LCRError, Night, verify
from lcr.core import sheet
from lcr.core.files import read_text
from lcr.core.receipt import read_receipt
from tests.samples import DATA

PLAYERS = ["Ann", "Bob", "Zoë"]
SCRAPS = [*(bytes([n]) for n in b'\0\r\n",;|#->:.[{1W'), b"\xff\xfe", b"\\ud800", b"null", b"1e999"]
SCRAPS += ["…²٣€".encode(), b"Player,Roll", b"W>Bob", b"9" * 5000, b" -" * 140, b"[" * 5000]


def _damage(luck, data):
    for _ in range(luck.randint(1, 3)):
        at = luck.randrange(len(data) + 1)
        scrap = luck.choice([b"", luck.randbytes(1), luck.choice(SCRAPS)])
        data = data[:at] + scrap + data[at + luck.choice([0, 0, 1, 5]) :]
    return data


async def fuzzed(home, each):
    luck, path, outcomes, slowest = random.Random(1), home / "file", Counter(), 0.0
    receipt = Game(PLAYERS, rules="wild", seed=1).play().receipt()

    def read_sheet():
        night = Night(PLAYERS, first="Ann", rules=luck.choice(["boxed", "wild", "wild-assign"]))
        sheet.replay(read_text(path, PLAYERS), night)

    def read_amount():
        assert Night(PLAYERS, stake=read_text(path)).stake.cents > 0

    def check_receipt():
        damaged = read_receipt(read_text(path))
        verify(damaged)
        for field in ("terms", "cut", "rolls", "winner"):
            assert damaged[field] == receipt[field]

    samples = {
        read_sheet: [file.read_bytes() for file in sorted((DATA / "sheets").iterdir())],
        read_amount: [amount.encode() for amount in ("$1", "0.25", "0,25 €", "25c", "1,000.50")],
        check_receipt: [json.dumps(receipt).encode()],
    }
    for read, sound in samples.items():
        for _ in range(each):
            path.write_bytes(_damage(luck, luck.choice(sound)))
            began = time.perf_counter()
            try:
                read()
                outcomes["read"] += 1
            except LCRError as refusal:
                assert str(refusal).isprintable(), path.read_bytes()  # noqa: PT017
                outcomes["refused"] += 1
            slowest = max(slowest, time.perf_counter() - began)
    return {**outcomes, "slowest ms": 1000 * slowest}
