"""A typed sheet of real rolls: one a line, perhaps in columns under a header."""

import csv
import re
from collections.abc import Callable, Iterator

from lcr.core.errors import LCRError
from lcr.core.night.game import Game
from lcr.core.night.night import Night
from lcr.core.reading.names import key
from lcr.core.reading.notation import MAX_LINE, NotARoll, tidy
from lcr.core.rules.limits import MAX_ROLLS
from lcr.core.wording.message import say

MAX_LINES = 2 * MAX_ROLLS
_NAME = re.compile(r"player|name|player name|who|roller")
_DIE = re.compile(r"(?:die|dice|d|card|face|pips)[ _#-]*(\d)")
_FACES = re.compile(r"dice|die|cards?|faces?|pips|results?|rolled")
_ROLL = re.compile(r"rolls?")  # the faces, unless another column has them: then it is a number
_CHOICE = re.compile(r"choices?|wild|(?:takes? )?from")
_SPACED_HEADER = re.compile(r"(?:(?:#|no\.?|turn|player|name|dice|(?:die|d) ?\d|rolls?)(?: |$))+")
_NUMBER_SIGNS = tuple(f"#{digit}" for digit in range(10))
_NOISE = re.compile(r"sep=.?|:?-{3,}:?(?: ?\| ?:?-{3,}:?)+")  # Excel's hint; a Markdown rule
_COUNTED_PIPS = re.compile(r'(\d+)[ ,;|"]+(\d[\d ,;|"]*)')


def replay(sheet: str, night: Night, games: int = 1) -> None:
    """Enter every roll, going on to a new game until the night has `games` of them."""
    counted = None  # whether lines of bare pips begin with their number
    for number, line in _rolls(sheet, night.players):
        if not night.in_play and night.dealt < games:
            night.deal()
        game = night.games[-1]
        pips = _COUNTED_PIPS.fullmatch(tidy(line[: MAX_LINE + 1]))
        if counted is None:
            counted = pips is not None and _is_counted(pips[1], pips[2], game)
        try:
            if game.over:
                raise LCRError(
                    say("This roll comes when the game is over: remove it, or play more games.")
                )
            if counted and tidy(line).isdecimal():
                raise LCRError("The first roll has a number before its pips: number all, or none.")
            game.roll(pips[2] if counted and pips else line)
        except NotARoll:
            raise LCRError(
                f"Line {number} is not a roll; start the line with # if it is a title."
            ) from None
        except LCRError as fault:
            raise LCRError(
                say("Line {line}: {reason}", line=str(number), reason=fault.message)
            ) from None
    if counted is None:
        raise LCRError("The sheet has no rolls: write one a line, as in LC.")


def _is_counted(first: str, rest: str, game: Game) -> bool:
    """Whether the first line is a number and then the right number of pips."""
    pips = re.findall(r"\d+" if len(game.rules.faces) > 9 else r"\d", rest)
    return first in ("0", "1", "01") and len(pips) == game.dice


def _rolls(sheet: str, players: tuple[str, ...]) -> Iterator[tuple[int, str]]:
    """Each line that should hold a roll, with its number."""
    lines = sheet.splitlines()
    if len(lines) > MAX_LINES:
        raise LCRError(f"The sheet is over {MAX_LINES:,} lines: check that it is the right file.")
    # "#1" numbers a roll, and a name may begin with #, so neither starts a comment.
    not_comments = (*(key(name) for name in players if name.startswith("#")), *_NUMBER_SIGNS)
    read_row: Callable[[str], str] = str
    for number, line in enumerate(lines, 1):
        plain = tidy(line[: MAX_LINE + 1])
        if not plain or _NOISE.fullmatch(plain):
            continue
        is_comment = plain.startswith(("#", "//")) and not plain.startswith(not_comments)
        if is_comment and not re.match(r'#"? ?[,;|]', plain) and not line.startswith("#\t"):
            continue
        if header := _read_header(line, players):
            read_row = header
        elif not (is_comment or _SPACED_HEADER.fullmatch(plain)):
            row = read_row(line).strip().strip(",;\t")
            if tidy(row[: MAX_LINE + 1]):
                yield number, row


def _read_header(line: str, players: tuple[str, ...]) -> Callable[[str], str] | None:
    """If this line names columns, how to turn a row under it into a roll. Notes are left out."""
    delimiter = max(",;\t|", key=line.count)
    if delimiter not in line:
        return None

    def cells(row: str) -> list[str]:
        return next(csv.reader([row[: 10 * MAX_LINE]], delimiter=delimiter, skipinitialspace=True))

    headings = [key(cell) for cell in cells(line)]

    def columns(pattern: re.Pattern[str]) -> list[int]:
        return [column for column, heading in enumerate(headings) if pattern.fullmatch(heading)]

    dice = sorted(columns(_DIE), key=lambda column: headings[column][-1])
    dice = dice or columns(_FACES) or columns(_ROLL)
    if not dice:
        return None
    names, choices = columns(_NAME)[:1], columns(_CHOICE)
    named = [column for column, heading in enumerate(headings) if heading]

    def read_row(row: str) -> str:
        found = {column: cell for column, cell in enumerate(cells(row)) if cell.strip()}
        # Faces may run on from the last dice column into columns that have no heading.
        end = min((column for column in named if column > max(dice)), default=MAX_LINE)
        faces = [found[c] for c in (*dice, *range(max(dice) + 1, end)) if c in found]
        if not faces:  # a skipped turn holds only a name and a number; anything else is read
            is_skipped = all(
                key(cell) in map(key, players) if column in names else cell.strip().isdecimal()
                for column, cell in found.items()
            )
            return "" if is_skipped and any(column in found for column in names) else row
        name = [f"{found[column]}:" for column in names if column in found]
        return " ".join([*name, *faces, *(f">{found[c]}" for c in choices if c in found)])

    return read_row
