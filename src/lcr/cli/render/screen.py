"""Where output goes: results to stdout, messages and progress to stderr."""

import json
import re
import sys
from collections.abc import Iterator
from functools import cache
from typing import IO, TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console, ConsoleOptions, RenderableType
    from rich.segment import Segment
    from rich.table import Table

_RIGHT_TO_LEFT = (
    r"\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
)
_RIGHT_TO_LEFT_WORDS = rf"[{_RIGHT_TO_LEFT}](?:[ '.\u200c\u200d-]{{0,2}}[{_RIGHT_TO_LEFT}])*"
_LEFT_TO_RIGHT_MARK = "\u200e"


@cache
def console(stderr: bool = False) -> "Console":
    """Markup and emoji codes are off, so `[bold]` in a name stays text. Style with `Text`."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def show(result: "RenderableType" = "", style: str | None = None) -> None:
    _print(console(), result, style)


def tell(message: "RenderableType" = "", style: str | None = None) -> None:
    _print(console(stderr=True), message, style)


def _print(to: "Console", what: "RenderableType", style: str | None) -> None:
    if to.is_terminal:
        to.print(_InOrder(what), style=style)
    else:  # a sentence that goes down a pipe stays on one line, where grep can find it
        to.print(what, style=style, soft_wrap=isinstance(what, str))


def in_order(text: str, stream: IO[str]) -> str:
    """Fence in Hebrew and Arabic names, or a terminal draws what is beside them backwards too."""
    is_unicode = (getattr(stream, "encoding", None) or "").lower().startswith("utf")
    if text.isascii() or not (is_unicode and stream.isatty()):
        return text
    return re.sub(_RIGHT_TO_LEFT_WORDS, rf"{_LEFT_TO_RIGHT_MARK}\g<0>{_LEFT_TO_RIGHT_MARK}", text)


class _InOrder:
    """`in_order` for anything, after it has been laid out."""

    def __init__(self, what: "RenderableType") -> None:
        self.what = what

    def __rich_console__(self, to: "Console", options: "ConsoleOptions") -> Iterator["Segment"]:
        for segment in to.render(self.what, options):
            yield segment._replace(text=in_order(segment.text, to.file))


def show_json(result: object) -> None:
    print(json.dumps(result, indent=2))


def show_csv(text: str) -> None:
    """CSV is UTF-8 with its own line endings, whatever the terminal uses."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()


def grid(*headings: str, left: int = 1) -> "Table":
    """A plain table whose first `left` columns are words and whose others are numbers."""
    from rich import box
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for column, heading in enumerate(headings):
        table.add_column(heading, justify="left" if column < left else "right", overflow="fold")
    return table


def glyph(fancy: str, plain: str) -> str:
    """`fancy` where the terminal can show it."""
    return plain if console().options.ascii_only else fancy
