"""A typed sheet of real rolls, one a line."""

import re
from collections.abc import Iterator

from lcr.core.errors import LCRError
from lcr.core.game import Game
from lcr.core.names import key
from lcr.core.night import Night
from lcr.core.notation import MAX_LINE, NotARoll, tidy
from lcr.core.rules import MAX_ROLLS

MAX_LINES = 2 * MAX_ROLLS
_HEADING = r"(?:#|n[or]|number|turns?|rolls?|players?|rollers?|names?|who|die|dice|d(?=\d)|faces?"
_HEADING += r"|cards?|pips|results?|first|second|third|1st|2nd|3rd)"
_HEADER = re.compile(rf'sep=.?|{_HEADING}(?:{_HEADING}|[\d ,;|"._()/-])*+')
_COUNTED_PIPS = re.compile(r'(\d+)[ ,;|"]+(\d[\d ,;|"]*)')


def replay(sheet: str, night: Night, games: int = 1) -> None:
    """Enter every roll, going on to a new game until the night has `games` of them."""
    counted = None  # whether lines of bare pips begin with their number
    for number, line in _lines(sheet, night.players):
        if not night.in_play and len(night.games) < games:
            night.deal()
        game = night.games[-1]
        pips = _COUNTED_PIPS.fullmatch(tidy(line))
        if counted is None:
            counted = pips is not None and _is_counted(pips[1], pips[2], game)
        try:
            if game.over:
                raise LCRError("This roll comes when the game is over: remove it, or add --games.")
            if counted and tidy(line).isdecimal():
                raise LCRError("The first roll has a number before its pips: number all, or none.")
            game.roll(pips[2] if counted and pips else line)
        except NotARoll:
            raise LCRError(
                f"Line {number} is not a roll; start the line with # if it is a title."
            ) from None
        except LCRError as fault:
            raise LCRError(f"Line {number}: {fault}") from None
    if counted is None:
        raise LCRError("The sheet has no rolls: write one a line, as in LC.")


def _is_counted(first: str, rest: str, game: Game) -> bool:
    """Whether the first line is a number and then the right number of pips."""
    pips = re.findall(r"\d+" if len(game.rules.faces) > 9 else r"\d", rest)
    return first in ("0", "1", "01") and len(pips) == game.dice


def _lines(sheet: str, players: tuple[str, ...]) -> Iterator[tuple[int, str]]:
    """The lines that should hold a roll: not blank, a comment or a header."""
    lines = sheet.splitlines()
    if len(lines) > MAX_LINES:
        raise LCRError(f"The sheet is over {MAX_LINES:,} lines: check that it is the right file.")
    hashed = tuple(key(name) for name in players if name.startswith("#"))
    for number, line in enumerate(lines, 1):
        line = line.strip().strip(",;\t")
        plain = tidy(line[: MAX_LINE + 1])
        is_comment = plain.startswith(("#", "//")) and not plain.startswith(hashed)
        if re.fullmatch(r"[-|: ]*\|[-|: ]*-{3}[-|: ]*", plain):  # the rule of a Markdown table
            continue
        if is_comment and not re.match(r"#\d", plain):  # but "#1" numbers a roll
            continue
        # "Player 1" heads a column, but "Player 1 4 5 2" is a roll.
        if _HEADER.fullmatch(plain) and not re.search(r'\d[ ,;|"]+\d|[ ,;|"]\.|\d\d', plain):
            continue
        if plain:
            yield number, line
