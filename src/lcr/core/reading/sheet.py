"""A typed sheet of real rolls: one a line, perhaps in columns under a header."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from lcr.core.errors import LCRError
from lcr.core.night.game import Game
from lcr.core.night.night import Night
from lcr.core.reading.columns import Columns
from lcr.core.reading.names import key
from lcr.core.reading.notation import (
    MAX_LINE,
    NotARoll,
    begins_with_face,
    is_player,
    read_roll,
    tidy,
)
from lcr.core.rules.limits import MAX_ROLLS
from lcr.core.wording.message import say

MAX_LINES = 2 * MAX_ROLLS
_SPACED_HEADER = re.compile(r"(?:(?:#|no\.?|turn|player|name|dice|(?:die|d) ?\d|rolls?)(?: |$))+")
_NUMBER_SIGNS = tuple(f"#{digit}" for digit in range(10))
_ERROR_CELLS = ("#div/0!", "#n/a", "#name?", "#num!", "#ref!", "#value!")
_NOISE = re.compile(r"sep=.?|:?-{3,}:?(?: ?\| ?:?-{3,}:?)+")  # Excel's hint; a Markdown rule
_QUOTED_CELL = re.compile(r'(?<![^,;\t|\n]) *+"(?:[^"]++|"")*+"(?= *+(?![^,;\t|\n]))')
_COUNTED_PIPS = re.compile(r'(\d+)[ ,;|"]+(\d[\d ,;|"]*)')
_NUMBERED = re.compile(r'(?:(?:roll|turn|no)\b\.? ?|#)?(\d+)(?:\.| ?[):])?[ ,;|"]*(.*)')


def replay(sheet: str, night: Night, games: int = 1) -> None:
    """Enter every roll, going on to a new game until the night has `games` of them."""
    numbering = None
    for line_number, line in _rolls(sheet, night.players):
        if numbering and numbering.is_unused(line, night.players):
            continue
        if not night.in_play and night.dealt < games:
            night.deal()
        game = night.games[-1]
        numbering = numbering or _Numbering(line, game)
        with _blaming(line_number):
            if game.over:
                raise LCRError(
                    say("This roll comes when the game is over: remove it, or play more games.")
                )
            game.roll(numbering.roll(line))
    if numbering is None:
        raise LCRError("The sheet has no rolls: write one a line, as in LC.")


class _Numbering:
    """Whether a line's first number counts the roll or is a die. The first roll settles it."""

    def __init__(self, first: str, game: Game) -> None:
        pips = _COUNTED_PIPS.fullmatch(_plain(first))
        self._before_pips = pips is not None and _is_counted(pips[1], pips[2], game)
        numbered = _NUMBERED.fullmatch(_plain(first))
        is_numbered = numbered and not pips and _is_roll(numbered[2], game)
        self._last = int(numbered[1]) if numbered and (self._before_pips or is_numbered) else None

    def is_unused(self, line: str, players: tuple[str, ...]) -> bool:
        """Whether the line has only the next number, and perhaps a name, as a template's does."""
        numbered = _NUMBERED.fullmatch(_plain(line))
        if self._last is None or not numbered:
            return False
        is_next, self._last = int(numbered[1]) == self._last + 1, int(numbered[1])
        rest = numbered[2].rstrip(': "')
        if not rest:
            return is_next  # any other number may be pips
        return is_player(rest, players) and not begins_with_face(rest)

    def roll(self, line: str) -> str:
        if not self._before_pips:
            return line
        if _plain(line).isdecimal():
            raise LCRError("The first roll has a number before its pips: number all, or none.")
        pips = _COUNTED_PIPS.fullmatch(_plain(line))
        return pips[2] if pips else line


def _is_roll(text: str, game: Game) -> bool:
    try:
        read_roll(text, game)
    except LCRError:
        return False
    return True


def _is_counted(first: str, rest: str, game: Game) -> bool:
    """Whether the first line is a number and then the right number of pips."""
    pips = re.findall(r"\d+" if len(game.rules.faces) > 9 else r"\d", rest)
    return first in ("0", "1", "01") and len(pips) == game.dice


def _rolls(sheet: str, players: tuple[str, ...]) -> Iterator[tuple[int, str]]:
    """Each line that should hold a roll, with its number."""
    # A name, a roll's number and a spreadsheet's broken formula may begin with # too.
    names = (key(name) for name in players if name.startswith("#"))
    not_comments = (*names, *_NUMBER_SIGNS, *_ERROR_CELLS)
    columns = None
    for number, line in _lines(sheet):
        plain = _plain(line)
        if not plain or _NOISE.fullmatch(plain):
            continue
        is_comment = plain.startswith(("#", "//")) and not plain.startswith(not_comments)
        if is_comment and not re.match(r'#"? ?[,;|]', plain) and not line.startswith("#\t"):
            continue
        with _blaming(number):
            header = Columns.read(line)
            if header and not (columns and columns.holds(line)):
                columns = header
                continue
            if is_comment or _SPACED_HEADER.fullmatch(plain):
                continue
            roll = columns.roll(line, number, players) if columns else line
        if _plain(roll):
            yield number, roll.strip().strip(",;\t")


def _lines(sheet: str) -> Iterator[tuple[int, str]]:
    """Lines with their numbers. A quoted cell stays on the line where it begins."""
    lines = sheet.splitlines()
    if len(lines) > MAX_LINES:
        raise LCRError(f"The sheet is over {MAX_LINES:,} lines: check that it is the right file.")
    # No \r is left in the lines, so it can stand for a break within a cell.
    joined = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", "\r"), "\n".join(lines))
    number = 1
    for line in joined.split("\n"):
        yield number, line.replace("\r", " ")
        number += 1 + line.count("\r")


def _plain(line: str) -> str:
    return tidy(line[: MAX_LINE + 1])


@contextmanager
def _blaming(line: int) -> Iterator[None]:
    try:
        yield
    except NotARoll:
        raise LCRError(
            f"Line {line} is not a roll; start the line with # if it is a title."
        ) from None
    except LCRError as fault:
        raise LCRError(say("Line {line}: {reason}", line=str(line), reason=fault.message)) from None
