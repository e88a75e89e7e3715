"""Questions at the terminal. They go to stderr, so that results can still be piped."""

import re
import sys

from lcr.cli.render import screen
from lcr.cli.render.flag_wording import with_flags
from lcr.core.errors import LCRError
from lcr.core.reading.amounts import ADULTS
from lcr.core.reading.names import clean_name
from lcr.core.rules.limits import MAX_PLAYERS, MIN_PLAYERS

YES = ("y", "yes", "yeah", "yep", "ok", "sure")
NO = ("n", "no", "nope")
CHIPS_ONLY = "Then it is chips only tonight."


def at_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def line(prompt: str) -> str:
    """Raises EOFError when there is nobody left to answer."""
    if at_terminal():
        screen.console(stderr=True).print(prompt, style="bold", end=" ")
    if sys.stdin is None:
        raise EOFError
    return input().strip()


def yes(question: str) -> bool:
    """Only a clear answer counts; Enter alone is no."""
    while (answer := line(f"{question} [y/N]").lower()) not in (*YES, *NO, ""):
        screen.tell("Answer y or n.")
    return answer in YES


def adults(declared: bool = False) -> bool:
    """Where nobody can be asked, `--adults` must have `declared` it."""
    if at_terminal():
        return yes(ADULTS)
    if not declared:
        raise LCRError("Playing for money is for adults (18+): add --adults to confirm it.")
    return True


def cut() -> str:
    try:
        return line("Cut with any text:")
    except EOFError:
        raise LCRError("No cut was typed: type one, or leave --cut out.") from None


def from_arguments(name: str) -> str:
    """Under an ASCII locale, a name typed in UTF-8 arrives as escaped bytes."""
    try:
        return name.encode(errors="surrogateescape").decode()
    except UnicodeError:
        return name


def split_names(text: str) -> list[str]:
    return [name.strip() for name in re.split("[,，、]", text) if name.strip()]


def names() -> list[str]:
    screen.tell("Who is playing? Go round the table to the left, then press Enter.")
    seated: list[str] = []
    while len(seated) < MAX_PLAYERS:
        enough = len(seated) >= MIN_PLAYERS
        or_start = " (or Enter to start)" if enough else ""
        typed = split_names(line(f"Player {len(seated) + 1}{or_start}:"))
        if not typed and enough:
            break
        if not typed:
            screen.tell(f"A game takes at least {MIN_PLAYERS} players.")
        for name in typed[: MAX_PLAYERS - len(seated)]:
            try:
                seated.append(clean_name(name, seated))
            except LCRError as error:
                screen.tell(with_flags(error), "red")
    return seated
