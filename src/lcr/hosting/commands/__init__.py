"""Everything that a page can ask a table to do, told apart by its `do`."""

from collections.abc import Mapping
from typing import Any

from lcr.core.wording.message import say
from lcr.hosting.commands.base import Command
from lcr.hosting.commands.play import Abandon, Choose, Cut, Deal, Roll, Undo
from lcr.hosting.commands.rulings import Correct, Declare
from lcr.hosting.commands.seats import (
    Add,
    AddComputer,
    Join,
    Leave,
    MoveSeat,
    Offer,
    Rename,
    SetWay,
)
from lcr.hosting.commands.settings import Close, SetCash, SetRoom, SetRules, SetStake, SetStarter
from lcr.hosting.refusals import Malformed

_KINDS: tuple[type[Command], ...] = (
    *(Deal, Cut, Roll, Choose, Undo, Abandon, Correct, Declare),
    *(Join, Add, AddComputer, Leave, Rename, MoveSeat, SetWay, Offer),
    *(SetRules, SetStake, SetCash, SetStarter, SetRoom, Close),
)
COMMANDS = {kind.do: kind for kind in _KINDS}
UNKNOWN_COMMAND = say("The table does not understand that request: reload the page.")


def read_command(sent: Mapping[str, Any]) -> Command:
    """The values are taken on trust. A home that strangers can reach checks them first."""
    try:
        return COMMANDS[sent["do"]](**{name: sent[name] for name in sent if name != "do"})
    except (KeyError, TypeError):
        raise Malformed(UNKNOWN_COMMAND) from None
