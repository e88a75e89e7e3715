"""The entry point: gathers the commands, and turns refusals into exit codes."""

import io
import sys
from importlib import import_module
from typing import Annotated

import typer

from lcr.cli.render.flag_wording import with_flags
from lcr.core.errors import LCRError, Mismatch

# Each is a module of `commands` with a `command`: a function, or a Typer group.
COMMANDS = {
    "play": "Play a night in the terminal.",
    "party": "Play on a TV or laptop, with phones as dice.",
    "rules": "Explain the rules, with the chart for ordinary dice.",
    "verify": "Check a game's dice against its receipt.",
    "odds": "Work out each seat's chance, and how long the game takes.",
    "table": "Show every seat's chance, for 3 to 12 players.",
    "advise": "Say how to play a W, and what each choice is worth.",
    "dice": "Every outcome of a roll, in exact fractions.",
    "wager": "Compare with three wagers, in play chips.",
    "history": "List, show, export or delete past nights.",
}


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"lcr {version('left-center-right')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Print the version.")
    ] = False,
) -> None:
    """Left Center Right: play it, and work out its odds."""


def _app(args: list[str]) -> typer.Typer:
    """A command that `args` does not name is only listed, so it is never imported."""
    app = typer.Typer(
        callback=_root,
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,  # plain help, because the formatted kind doubles the time to start
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name, summary in COMMANDS.items():
        command = import_module(f"lcr.cli.commands.{name}").command if name in args else _listed
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, help=summary)
        else:
            app.command(name, help=summary)(command)
    return app


def _listed() -> None:
    """Stands in for a command that will not be run."""


def main(args: list[str] | None = None) -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name that the terminal cannot show is no crash
    try:
        _app(sys.argv[1:] if args is None else args)(args, prog_name="lcr")
    except LCRError as error:
        print(with_flags(error), file=sys.stderr)
        sys.exit(1 if isinstance(error, Mismatch) else 2)
