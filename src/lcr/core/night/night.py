"""A night: a run of games at one table, whose state is a fold over its events."""

from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import Any, NamedTuple, Self

from lcr.core.errors import LCRError
from lcr.core.fair.draws import check_seed, new_secret
from lcr.core.fair.terms import Terms
from lcr.core.money import Money
from lcr.core.night import events
from lcr.core.night.course import Course
from lcr.core.night.game import Game, draw_first
from lcr.core.night.ledger import Ledger, Lineup
from lcr.core.night.rotation import Rotation
from lcr.core.night.settle import Payment, settle
from lcr.core.reading.amounts import Amount, read_stakes, recorded_money
from lcr.core.reading.names import check_players, clean_name, clean_players, find_name, seat_of
from lcr.core.reading.numbers import whole_number
from lcr.core.rules.limits import MAX_PLAYERS, MIN_PLAYERS
from lcr.core.rules.ruleset import Rules, as_rules
from lcr.core.wording.english import count
from lcr.core.wording.message import say

MAX_GAMES = 100_000  # in one call of `play`
_SAME: Any = object()


class Standing(NamedTuple):
    name: str
    games: int
    wins: int
    chips: int  # won, less paid in
    balance: Decimal


class Night:
    """Games at one table, with the first roll rotating.

    `stake` is the value of one chip, and `limit` the most that anyone may lose.
    """

    def __init__(
        self,
        players: Iterable[str],
        *,
        first: str | None = None,
        rules: Rules | str | None = None,
        stake: Amount | None = None,
        limit: Amount | None = None,
        seed: int | None = None,
    ) -> None:
        names = clean_players(players)
        seed = check_seed(seed)
        self._set_up()
        first = None if first is None else names[seat_of(first, names)]
        self._record(events.Opened(names, first, seed))
        self.change(rules=rules, stake=stake, limit=limit)

    @classmethod
    def replay(cls, log: Iterable[events.Event]) -> Self:
        """The night that these events make. `replay([Opened()])` is one with empty seats."""
        night = cls.__new__(cls)
        night._set_up()
        for event in log:
            night._record(event)
        return night

    def _set_up(self) -> None:
        self.events: list[events.Event] = []
        # Called with each event before it takes effect: if it raises, nothing has happened.
        self.keep: Callable[[events.Event], None] = lambda event: None
        self.players: tuple[str, ...] = ()
        self.games: list[Game] = []
        self._courses: list[Course] = []  # of those games
        self.rules = Rules()
        self.stake: Money | None = None
        self.limit: Money | None = None
        self.seed: int | None = None
        self.closed = False
        self._first: str | None = None
        self._currency: str | None = None  # None until a game has been dealt for money
        # These stop short of the latest game, whose end may still be undone.
        self._ledger, self._rotation = Ledger(), Rotation()

    # Where the night stands.

    @property
    def game(self) -> Game | None:
        """The latest game, in play or over."""
        return self.games[-1] if self.games else None

    @property
    def in_play(self) -> bool:
        return self.game is not None and not self.game.over

    @property
    def dealt(self) -> int:
        """How many games count, with any in play: all but the abandoned."""
        return len(self.games) - self.ledger.abandoned

    @property
    def ledger(self) -> Ledger:
        return self._ledger.after(self.game) if self.game and self.game.over else self._ledger

    @property
    def ante(self) -> Money | None:
        """What each player pays for the next game."""
        return self.stake and self.stake.times(self.rules.chips)

    @property
    def currency(self) -> str | None:
        """The symbol that amounts carry, perhaps empty. None in a night without money."""
        return self.stake.currency if self.stake else self._currency

    @property
    def dealt_in(self) -> tuple[str, ...]:
        """Who plays the next game: everyone whom it could not take past the loss limit."""
        if not (self.limit and self.ante):
            return self.players
        ledger, ante = self.ledger, self.ante.cents
        room = {name: self.limit.cents + ledger.account(name).cents for name in self.players}
        able = [name for name in self.players if room[name] >= ante]
        carried = ledger.carried(Lineup.of(able, self.rules, self.stake))
        return tuple(name for name in able if room[name] >= ante * (1 + carried))

    @property
    def can_deal(self) -> bool:
        return not (self.closed or self.in_play) and len(self.dealt_in) >= MIN_PLAYERS

    @property
    def carried(self) -> int:
        """Chips from games that nobody won, kept apart for the next winner."""
        if self.game and self.in_play:
            lineup = Lineup.of(self.game.players, self.game.rules, self.game.terms.stake)
        else:
            lineup = Lineup.of(() if self.closed else self.dealt_in, self.rules, self.stake)
        return self.ledger.carried(lineup) * lineup.rules.chips * len(lineup.players)

    @property
    def prize(self) -> int:
        """The chips that the winner of the latest game collects, with any that were carried."""
        if not (game := self.game):
            return 0
        carried = self._ledger.carried(Lineup.of(game.players, game.rules, game.terms.stake))
        return (1 + carried) * game.rules.chips * len(game.players)

    @property
    def standings(self) -> list[Standing]:
        """Everyone who is seated or has played, leader first."""
        ledger = self.ledger
        rows = [(name, ledger.account(name)) for name in self._everyone]
        rows.sort(key=lambda row: (row[1].cents, row[1].wins, row[1].chips), reverse=True)
        return [Standing(n, a.games, a.wins, a.chips, Money(a.cents).decimal) for n, a in rows]

    @property
    def balances(self) -> dict[str, Decimal]:
        ledger, names = self.ledger, () if self.currency is None else self._everyone
        return {name: Money(ledger.account(name).cents).decimal for name in names}

    @property
    def payments(self) -> list[Payment]:
        cents = {name: account.cents for name, account in self.ledger.accounts.items()}
        return settle(cents, self.currency or "")

    @property
    def _everyone(self) -> list[str]:
        playing = self.game.players if self.game and self.in_play else ()
        return list(dict.fromkeys([*self.players, *playing, *self.ledger.accounts]))

    # What the players can do.

    def deal(self, first: str | None = None) -> Game:
        """Start the next game. `first` overrides the rotation."""
        if self.in_play:
            raise LCRError(say("A game is still in play: finish or abandon it first."))
        check_players(len(self.players))
        players = self.dealt_in
        if len(players) < MIN_PLAYERS:
            raise LCRError(
                say("The loss limit leaves too few for another game: time to settle up.")
            )
        self.rules.check_ends(len(players) * self.rules.chips)
        if first is None:
            rotation = self._rotation.after(self.game) if self.game else self._rotation
            first = rotation.next_starter(players)
        if first is None and self._first in players:
            first = self._first
        seat = draw_first(len(players), self.seed) if first is None else seat_of(first, players)
        terms = Terms(self.rules, players, seat, self.stake, self.seed, len(self.games) + 1)
        self._record(events.Dealt(terms.text, new_secret(self.seed, terms.number).hex()))
        return self.games[-1]

    def play(self, games: int = 1) -> Self:
        """Play games with virtual dice, starting with any in play. A loss limit may stop it."""
        for _ in range(whole_number(games, "The number of games", 1, MAX_GAMES)):
            (self.games[-1] if self.in_play else self.deal()).play()
            if not self.can_deal:
                break
        return self

    def join(self, name: str, seat: int | None = None) -> str:
        """Sit down for the next game, last unless `seat` (from 1) is given.

        Someone who comes back keeps their standing, and the spelling of their name is returned.
        """
        name = clean_name(name)
        name = find_name(name, self._everyone) or name
        if name in self.players or name not in self._everyone:
            clean_name(name, self._everyone)  # refuses a twin
        if len(self.players) == MAX_PLAYERS:
            raise LCRError(
                say(
                    "The table is full at {most} players: someone must leave first.",
                    most=MAX_PLAYERS,
                )
            )
        seat = len(self.players) + 1 if seat is None else seat
        seat = whole_number(seat, say("The seat"), 1, len(self.players) + 1)
        self._record(events.Joined(name, seat - 1))
        return name

    def leave(self, name: str) -> None:
        """Their standing stays, and so does their seat in a game in play, until that ends."""
        self._record(events.Left(self._seated(name)))

    def reseat(self, players: Iterable[str]) -> None:
        if isinstance(players, str) or not isinstance(players, Iterable):
            raise LCRError("Give the new order as a list of names, such as ['Cy', 'Bob', 'Ann'].")
        order = tuple(map(self._seated, players))
        if sorted(order) != sorted(self.players):
            raise LCRError(say("A new order names everyone at the table, once each."))
        self._record(events.Reseated(order))

    def rename(self, old: str, new: str) -> str:
        old = self._seated(old)
        new = clean_name(new, (name for name in self._everyone if name != old))
        self._record(events.Renamed(old, new))
        return new

    def change(
        self,
        *,
        rules: Rules | str | None = _SAME,
        stake: Amount | None = _SAME,
        limit: Amount | None = _SAME,
    ) -> None:
        """Set any of these from the next game on. Dropping the stake drops the limit too."""
        rules = self.rules if rules is _SAME else as_rules(rules)
        rules.check_ends(len(self.players) * rules.chips)
        stake = self.stake if stake is _SAME else stake
        if limit is _SAME:
            limit = None if stake is None else self.limit
        stake, limit = read_stakes(stake, limit, rules.chips, self._currency)
        self._record(events.Agreed(rules.to_json(), stake and str(stake), limit and str(limit)))

    def close(self) -> None:
        """End the night: abandon any game in play, and hand back a carried pot."""
        if self.in_play:
            self.games[-1].abandon()
        self._record(events.Closed())

    def _seated(self, name: str) -> str:
        return self.players[seat_of(name, self.players)]

    # The fold.

    def _record(self, event: events.Event) -> None:
        if self.closed:
            raise LCRError(say("This night is over: start a new one."))
        self.keep(event)
        self.events.append(event)
        match event:
            case events.Opened(players, first, seed):
                self.players, self._first, self.seed = tuple(players), first, seed
            case events.Agreed(rules, stake, limit):
                self.rules = Rules.from_json(rules)
                self.stake = None if stake is None else recorded_money(stake)
                self.limit = None if limit is None else recorded_money(limit)
            case events.Joined(name, seat):
                self.players = (*self.players[:seat], name, *self.players[seat:])
            case events.Left(name):
                self.players = tuple(player for player in self.players if player != name)
            case events.Reseated(players):
                self.players = tuple(players)
            case events.Renamed(old, new):
                self._rename(old, new)
            case events.Dealt():
                self._seat(Course(event))
            case events.Closed():
                self.closed = True
                if self._courses:
                    self._courses[-1].apply(events.Revealed())
            case _:
                self._courses[-1].apply(event)

    def _seat(self, course: Course) -> None:
        if self.game:
            self._courses[-1].shelve()
            self._bank(self.game)
        game = Game.following(course, self._record)
        self._courses.append(course)
        self.games.append(game)
        self._first = game.first  # an abandoned first game leaves its starter in place
        if game.terms.stake:
            self._currency = game.terms.stake.currency

    def _bank(self, game: Game) -> None:
        self._ledger, self._rotation = self._ledger.after(game), self._rotation.after(game)

    def _rename(self, old: str, new: str) -> None:
        def renamed(names: tuple[str, ...]) -> tuple[str, ...]:
            # Swapping keeps apart anyone who had the new name in a game that did not count.
            return tuple({old: new, new: old}.get(name, name) for name in names)

        self.players = renamed(self.players)
        self._first = new if self._first == old else self._first
        self._ledger, self._rotation = Ledger(), Rotation()
        for course in self._courses:
            course.players = renamed(course.players)
        for game in self.games[:-1]:
            self._bank(game)

    def to_json(self) -> dict[str, Any]:
        return {
            "games": [game.to_json() for game in self.games],
            "balances": {name: str(amount) for name, amount in self.balances.items()},
            "payments": [payment.to_json() for payment in self.payments],
        }

    def __repr__(self) -> str:
        wins = ", ".join(f"{row.name} {row.wins}" for row in self.standings)
        return f"<Night: {count(len(self.games), 'game')}; wins: {wins}>"
