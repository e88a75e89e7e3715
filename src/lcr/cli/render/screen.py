"""Where output goes: results to stdout, messages and progress to stderr."""

import json
import sys
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console, RenderableType
    from rich.table import Table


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
    # A sentence that goes down a pipe stays on one line, where grep can find it.
    to.print(what, style=style, soft_wrap=isinstance(what, str) and not to.is_terminal)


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
