"""Flags that mean the same in every command."""

from pathlib import Path
from typing import Annotated

from typer import Option

from lcr.core.errors import LCRError

INTERRUPTED = 130  # the exit code after Ctrl-C

Seed = Annotated[int | None, Option("--seed", metavar="N", help="Repeat the same draws.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Csv = Annotated[bool, Option("--csv", help="Print CSV.")]
Plot = Annotated[
    Path | None, Option("--plot", metavar="FILE", help="Draw a picture: .png, .svg or .pdf.")
]


def one_of(**flags: object) -> None:
    """Refuse flags that cannot go together: `one_of(json=json, csv=csv)`."""
    given = [
        f"--{flag.replace('_', '-')}"
        for flag, value in flags.items()
        if value is not None and value is not False
    ]
    if len(given) > 1:
        raise LCRError(f"{given[0]} and {given[1]} do not go together: leave one out.")
