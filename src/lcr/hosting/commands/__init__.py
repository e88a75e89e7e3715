"""Everything that a page can ask a table to do, told apart by its `do`."""

from lcr.hosting.commands.play import Abandon, Choose, Cut, Deal, Roll, Undo
from lcr.hosting.commands.seats import Add, Join, Leave, MoveSeat, Offer, Rename, SetWay
from lcr.hosting.commands.settings import Close, SetRoom, SetRules, SetStake

AnyCommand = (
    (Deal | Cut | Roll | Choose | Undo | Abandon)
    | (Join | Add | Leave | Rename | MoveSeat | SetWay | Offer)
    | (SetRules | SetStake | SetRoom | Close)
)
