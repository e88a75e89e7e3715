"""Everything that a page can ask a table to do, told apart by its `do`."""

from lcr.party.commands.hosting import Close, SetRoom, SetRules, SetStake
from lcr.party.commands.play import Abandon, Choose, Cut, Deal, Roll, Undo
from lcr.party.commands.seats import Add, Join, Leave, MoveSeat, Offer, Rename, SetWay

AnyCommand = (
    (Deal | Cut | Roll | Choose | Undo | Abandon)
    | (Join | Add | Leave | Rename | MoveSeat | SetWay | Offer)
    | (SetRules | SetStake | SetRoom | Close)
)
