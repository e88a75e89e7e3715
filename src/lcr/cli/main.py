"""The entry point: gathers the commands, and turns refusals into exit codes."""

import atexit
import gc
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from lcr.cli.render.refusals import with_flags
from lcr.cli.render.screen import in_order
from lcr.cli.streams import OutputLost, use_utf8_in_pipes, watching_output
from lcr.core.errors import LCRError, Mismatch

MISMATCH, REFUSED, PIPE_CLOSED = 1, 2, 141  # exit codes; the last is a shell's for SIGPIPE

# Each is a module of `commands` with a `command`: a function, or a Typer group.
COMMANDS = {
    "play": "Play a night in the terminal.",
    "party": "Play on a TV or laptop, with phones as dice.",
    "serve": "Run a public site where anyone starts a table.",
    "rules": "Explain the rules, with the chart for ordinary dice.",
    "verify": "Check a game's dice against its receipt.",
    "odds": "Work out each seat's chance, and how long the game takes.",
    "table": "Show every seat's chance, for 3 to 12 players, or up to 20.",
    "advise": "Say how to play a W, and what each choice is worth.",
    "dice": "Every outcome of a roll, in exact fractions.",
    "wager": "Compare LCR with three betting games, in play chips.",
    "history": "Past nights and seasons: list, show, mend, export or import.",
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


@cache
def _parser(named: frozenset[str]) -> Callable[..., object]:
    """A command that is not `named` is only listed, so it is never imported."""
    app = typer.Typer(
        callback=_root,
        add_completion=False,
        no_args_is_help=True,
        rich_markup_mode=None,  # plain help, because the formatted kind doubles the time to start
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name, summary in COMMANDS.items():
        command = import_module(f"lcr.cli.commands.{name}").command if name in named else _listed
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, help=summary)
        else:
            app.command(name, help=summary)(command)
    return typer.main.get_command(app)


def _listed() -> None:
    """Stands in for a command that will not be run."""


def main(args: list[str] | None = None) -> None:
    args = sys.argv[1:] if args is None else args
    _spare_needless_work()
    use_utf8_in_pipes()
    try:
        with watching_output():
            _parser(frozenset(COMMANDS).intersection(args))(args, prog_name="lcr")
    except LCRError as error:
        _fail(with_flags(error), MISMATCH if isinstance(error, Mismatch) else REFUSED)
    except OutputLost as error:
        if error.reader_left:  # as `head` does, once it has its lines
            sys.exit(PIPE_CLOSED)
        _fail(f"The output cannot be written ({error}): send it somewhere else.", REFUSED)


def _spare_needless_work() -> None:
    """Each of these saves up to a quarter of a quick command's processor time."""
    atexit.register(gc.freeze)  # no search for garbage on the way out
    gc.set_threshold(50_000)  # nor, again and again, among all that imports and numba make
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our matrices are small: more only spin


def _fail(message: str, code: int) -> NoReturn:
    with suppress(OutputLost), watching_output():
        print(in_order(message, sys.stderr), file=sys.stderr)
    sys.exit(code)
