"""What results share in a notebook. pandas is optional, and is loaded only when asked for."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import zip_longest
from os import PathLike
from typing import Any

from lcr.core.errors import LCRError

Picture = str | PathLike[str] | None  # where to save a plot, if anywhere


def data_frame(data: Any, index: str | None = None) -> Any:
    try:
        import pandas
    except ImportError:
        raise LCRError("A DataFrame needs pandas: pip install pandas.") from None
    frame = pandas.DataFrame(data)
    return frame.set_index(index) if index else frame


def grid_as_text(grid: Sequence[Sequence[str]], notes: Iterable[str]) -> str:
    """Rows under their headings, with figures to the right. A row may be short."""
    widths = [max(map(len, column)) for column in zip_longest(*grid, fillvalue="")]
    lines = (
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in grid
    )
    return "\n".join([*lines, *notes])


def grid_as_html(grid: Sequence[Sequence[str]], notes: Iterable[str]) -> str:
    def cells(tag: str, texts: Sequence[str]) -> str:
        return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)

    body = "".join(f"<tr>{cells('th', row[:1])}{cells('td', row[1:])}</tr>" for row in grid[1:])
    return (
        f"<table><thead><tr>{cells('th', grid[0])}</tr></thead>"
        f"<tbody>{body}</tbody></table><p>{'<br>'.join(map(escape, notes))}</p>"
    )
