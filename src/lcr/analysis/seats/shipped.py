"""The boxed game's odds for 3 to 12 players, as `make table` wrote them. This loads no NumPy."""

import json
from functools import cache
from importlib.resources import files

from lcr.analysis import understood
from lcr.analysis.question import Question
from lcr.analysis.result import Odds

PLAYERS = range(3, 13)  # as it says on the box
FILE = "boxed.json"


def lookup(question: Question) -> Odds | None:
    """The shipped odds of a new boxed game, whichever pips its die gives to which face."""
    boxed = question.rules in understood.SHIPPED
    return _rows().get(question.seats) if boxed and question.is_start else None


@cache
def _rows() -> dict[int, Odds]:
    rows = {}
    for row in json.loads((files("lcr.analysis.seats") / FILE).read_text(encoding="utf-8")):
        players, win, lengths = row.pop("players"), row.pop("win"), row.pop("lengths")
        rows[players] = Odds(**row, win=tuple(win), lengths=tuple(lengths), nobody=0.0, seconds=0.0)
    return rows
