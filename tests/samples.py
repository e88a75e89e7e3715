"""The sample sheets and reference answers."""

import json
from pathlib import Path

DATA = Path(__file__).parent / "data"


def reference(name):
    return json.loads((DATA / "reference" / name).read_text(encoding="utf-8"))
