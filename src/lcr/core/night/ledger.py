"""Wins, chips and money over a night."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from lcr.core.money import Money
from lcr.core.night.game import Game
from lcr.core.rules.ruleset import Rules


class Account(NamedTuple):
    games: int = 0
    wins: int = 0
    chips: int = 0  # won, less paid in
    cents: int = 0


class Lineup(NamedTuple):
    """What must stay the same for a pot to be carried from one game to the next."""

    players: frozenset[str]
    rules: Rules
    cents: int

    @classmethod
    def of(cls, players: Iterable[str], rules: Rules, stake: Money | None) -> "Lineup":
        return cls(frozenset(players), rules, stake.cents if stake else 0)


@dataclass(frozen=True)
class Ledger:
    """Accounts move only when somebody wins.

    So they always sum to zero, and a carried pot is handed back just by forgetting it.
    """

    accounts: Mapping[str, Account] = field(default_factory=dict)
    lineup: Lineup | None = None
    unwon: int = 0  # games in a row that nobody won with that lineup
    abandoned: int = 0

    def account(self, name: str) -> Account:
        return self.accounts.get(name, Account())

    def carried(self, lineup: Lineup) -> int:
        """How many games' pots the next winner with this lineup collects as well."""
        return self.unwon if lineup == self.lineup else 0

    def after(self, game: Game) -> "Ledger":
        lineup = Lineup.of(game.players, game.rules, game.terms.stake)
        unwon = self.carried(lineup)
        if game.ended == "abandoned":
            return Ledger(self.accounts, lineup, unwon, self.abandoned + 1)
        paid = 0 if game.winner is None else game.rules.chips * (unwon + 1)
        accounts = dict(self.accounts)
        for name in game.players:
            games, wins, chips, cents = self.account(name)
            gain = -paid
            if name == game.winner:
                wins, gain = wins + 1, gain + paid * len(game.players)
            accounts[name] = Account(games + 1, wins, chips + gain, cents + gain * lineup.cents)
        return Ledger(accounts, lineup, unwon + 1 if game.winner is None else 0, self.abandoned)
