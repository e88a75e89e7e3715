"""The entry point: gathers the commands, and turns refusals into exit codes."""

import io
import sys
from importlib import import_module
from typing import Annotated

import typer

from lcr.cli.render.flag_wording import with_flags
from lcr.core.errors import LCRError, Mismatch

# Each is a module of `commands` with a `command`: a function, or a Typer group.
COMMANDS = (
    "play",
    "party",
    "rules",
    "history",
    "verify",
    "odds",
    "table",
    "advise",
    "dice",
    "wager",
)

# Plain help, because the formatted kind doubles the time to start.
app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"lcr {version('left-center-right')}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Print the version.")
    ] = False,
) -> None:
    """Left Center Right: play it, and work out its odds."""


for _name in COMMANDS:
    _command = import_module(f"lcr.cli.commands.{_name}").command
    if isinstance(_command, typer.Typer):
        app.add_typer(_command, name=_name)
    else:
        app.command(_name)(_command)


def main(args: list[str] | None = None) -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name that the terminal cannot show is no crash
    try:
        app(args, prog_name="lcr")
    except LCRError as error:
        print(with_flags(error), file=sys.stderr)
        sys.exit(1 if isinstance(error, Mismatch) else 2)
