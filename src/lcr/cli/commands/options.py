"""Flags that mean the same in every command."""

from pathlib import Path
from typing import Annotated

from typer import Option

from lcr.core.errors import LCRError
from lcr.core.rules.ruleset import PRESETS, Rules

INTERRUPTED = 130  # the exit code after Ctrl-C

Preset = Annotated[str | None, Option("--rules", metavar="PRESET", help=f"{', '.join(PRESETS)}.")]
Chips = Annotated[int | None, Option("--chips", metavar="N", help="Starting chips, 1 to 20.")]
Faces = Annotated[
    str | None, Option("--faces", metavar="DIE", help="The die in pip order, such as ...LCR")
]
Policy = Annotated[
    str | None,
    Option("--policy", metavar="richest|poorest", help="Whom a W takes from if nobody chooses."),
]
ThreeWilds = Annotated[
    str | None,
    Option("--three-wilds", metavar="pot|win", help="Three Ws take the pot, or win the game."),
]
Ending = Annotated[
    str | None, Option("--ending", metavar="ENDING", help="boxed, last-chip or final-roll.")
]
Seed = Annotated[int | None, Option("--seed", metavar="N", help="Repeat the same draws.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Csv = Annotated[bool, Option("--csv", help="Print CSV.")]
Plot = Annotated[
    Path | None, Option("--plot", metavar="FILE", help="Draw a picture: .png, .svg or .pdf.")
]


def read_rules(
    preset: str | None,
    chips: int | None,
    faces: str | None,
    policy: str | None,
    three_wilds: str | None,
    ending: str | None,
) -> Rules:
    """The preset, with the fields that the other rule flags override."""
    words = {"policy": policy, "three_wilds": three_wilds, "ending": ending}
    flags = {"chips": chips, "faces": faces} | {k: v and v.lower() for k, v in words.items()}
    changes = {field: value for field, value in flags.items() if value is not None}
    return Rules.preset("boxed" if preset is None else preset, **changes)


def one_of(**flags: object) -> None:
    """Refuse flags that cannot go together: `one_of(json=json, csv=csv)`."""
    given = [
        f"--{flag.replace('_', '-')}"
        for flag, value in flags.items()
        if value is not None and value is not False
    ]
    if len(given) > 1:
        raise LCRError(f"{given[0]} and {given[1]} do not go together: leave one out.")
