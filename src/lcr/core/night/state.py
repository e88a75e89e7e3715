"""Where a night stands: a fold over its events. `Night` adds what the players can do."""

from array import array
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from lcr.core.errors import LCRError
from lcr.core.game.game import Game
from lcr.core.game.person import Person
from lcr.core.game.state import Step
from lcr.core.money import Money
from lcr.core.night.ledger import Ledger, Lineup
from lcr.core.night.payments import Tick, Ticks
from lcr.core.night.roster import Roster
from lcr.core.night.rotation import Picks, Rotation
from lcr.core.night.settle import Payment
from lcr.core.night.summary import BySeat, Score, Summary
from lcr.core.record import events, times
from lcr.core.rules.limits import MIN_PLAYERS
from lcr.core.rules.ruleset import Rules
from lcr.core.wording.message import say

_STEPS = (
    *(events.Dealt, events.Rolled, events.Chose, events.Corrected, events.Declared),
    *(events.Undone, events.Abandoned, events.Withdrawn),
)


class Standing(NamedTuple):
    name: str
    games: int
    wins: int
    chips: int  # won, less paid in
    balance: Decimal


class Entry(NamedTuple):
    """An event that is about to happen."""

    event: events.Event
    at: int
    changes_summary: bool  # most rolls do not


class NightState:
    def __init__(self) -> None:
        self.events: list[events.Event] = []
        self.times = array("q")  # of those events
        # Entered before an event takes effect, so if that raises, nothing has happened.
        self.keep: Callable[[Entry], AbstractContextManager[object]] = nullcontext
        # Of these people, those who will play for the stake. Its keeper may have to ask them.
        self.willing: Callable[[Sequence[Person]], Sequence[Person]] = tuple
        self.id: str | None = None  # the same in every copy
        self.seed: int | None = None
        self.group: str | None = None
        self.closed = False
        self.ended: datetime | None = None
        self.games: list[Game] = []
        self.ticks = Ticks()
        self.last_step = 0  # how many events there were when play last moved
        self.last_amended: Game | None = None
        # The terms of the games to come.
        self.rules = Rules()
        self.stake: Money | None = None
        self.limit: Money | None = None
        self.starter = "rotate"
        self.cash = False
        self._roster, self._picks = Roster(), Picks()
        self._currency: str | None = None  # None until a game has been dealt for money
        # What dealing the latest game afresh must know.
        self._currency_before_deal: str | None = None
        self._cuts_lost = 0
        # These are brought up to date when they are needed, and hold only games that are final.
        self._ledger, self._rotation, self._banked = Ledger(), Rotation(), 0

    def __getstate__(self) -> dict[str, object]:
        """A copy is not kept, or its rolls would go into the history of the original."""
        return vars(self) | {"keep": nullcontext, "willing": tuple}

    @property
    def started(self) -> datetime:
        return times.to_datetime(self.times[0])

    @property
    def played(self) -> datetime:
        """When anything last happened."""
        return times.to_datetime(self.times[-1])

    @property
    def players(self) -> tuple[str, ...]:
        return self._roster.players

    @property
    def renames(self) -> int:
        return len(self._roster.renames)

    def called(self, name: str, after: int | None = None) -> str:
        """What whoever had this name `after` so many renames is called now.

        Where that is not known, the name is taken for that of whoever had it last.
        """
        renames = self._roster.renames[after:]
        bearers = [renamed[name] for renamed in renames if name in renamed]
        if not bearers:
            return name
        if after is None:
            return name if name in self.names else bearers[-1].name
        return bearers[0].name

    # The games.

    @property
    def game(self) -> Game | None:
        """The latest game, in play or over."""
        return self.games[-1] if self.games else None

    @property
    def in_play(self) -> bool:
        return bool(self.games) and not self.games[-1].over

    @property
    def playing(self) -> tuple[str, ...]:
        """Who has a seat in the game in play, even if they have left since."""
        return self.games[-1].players if self.in_play else ()

    @property
    def untouched(self) -> Game | None:
        """The game in play, while nothing stands in it. Until then it is not fixed."""
        return self.games[-1] if self.in_play and not self.games[-1].last else None

    @property
    def counted(self) -> int:
        """How many games have a result that stands, or are under way."""
        return len(self.games) - self.ledger.abandoned - bool(self.untouched)

    @property
    def dealt_in(self) -> tuple[str, ...]:
        """Who plays the next game: the willing, unless it could take them past the loss limit."""
        return tuple(person.name for person in self._to_deal_in(self._roster.seated))

    @property
    def at_limit(self) -> list[str]:
        can_afford = set(self._can_afford(self._roster.seated))
        return [person.name for person in self._roster.seated if person not in can_afford]

    @property
    def can_deal(self) -> bool:
        return not (self.closed or self.in_play) and len(self.dealt_in) >= MIN_PLAYERS

    @property
    def next_starter(self) -> str | None:
        """Who rolls first in the next game, unless another is named. None if that is drawn."""
        starter = self._starter_among(self._to_deal_in(self._roster.seated))
        return starter.name if starter else None

    @property
    def picked(self) -> str | None:
        """Who has been named to start the next game."""
        picked = self._picks.picked
        return picked.name if picked and picked in self._roster.seated else None

    def _starter_among(self, people: Sequence[Person], afresh: bool = False) -> Person | None:
        if picked := self._picks.among(people, afresh):
            return picked
        if self.starter == "random" and len(self.games) > afresh:
            return None
        self._bank()
        rotation = self._rotation
        if (game := self.game) and not (game.final or afresh):
            rotation = rotation.after(game)
        if self.starter == "winner" and rotation.winner in people:
            return rotation.winner
        opener = self._picks.opener
        return rotation.next_starter(people) or (opener if opener in people else None)

    # The money.

    @property
    def ledger(self) -> Ledger:
        self._bank()
        game = self.game
        return self._ledger.after(game) if game and game.over and not game.final else self._ledger

    def _bank(self) -> None:
        for _ in self.add_up():
            pass

    def add_up(self) -> Iterator[None]:
        """Bring the ledger up to date a game at a time, for a keeper with others to attend to."""
        while self._banked < len(self.games) and (game := self.games[self._banked]).final:
            self._ledger.add(game)
            self._rotation.add(game)
            self._banked += 1
            yield

    @property
    def ante(self) -> Money | None:
        """What each player pays for the next game."""
        return self.stake and self.stake.times(self.rules.chips)

    @property
    def currency(self) -> str | None:
        """The symbol that amounts carry, perhaps empty. None in a night without money."""
        return self.stake.currency if self.stake else self._currency

    def _to_deal_in(self, people: Sequence[Person]) -> tuple[Person, ...]:
        return self._can_afford(self.willing(people) if self.stake else people)

    def _can_afford(self, people: Sequence[Person], antes: int = 1) -> tuple[Person, ...]:
        if not (self.limit and self.ante):
            return tuple(people)
        ledger, least = self.ledger, antes * self.ante.cents - self.limit.cents
        return tuple(person for person in people if ledger.account(person).cents >= least)

    def _hands_back(self, people: Sequence[Person]) -> bool:
        """Whether carrying the pot could take one of these past the loss limit."""
        carried = self.ledger.carried(Lineup.of(people, self.rules, self.stake))
        return len(self._can_afford(people, 1 + carried)) < len(people)

    @property
    def carried(self) -> int:
        """Chips from games that nobody won, kept apart for the next winner."""
        if (game := self.game) and not game.over:
            return self.ledger.carried_into(game) * game.rules.chips * len(game.people)
        people = self._to_deal_in(self._roster.seated)
        if self.closed or self._hands_back(people):
            return 0
        pots = self.ledger.carried(Lineup.of(people, self.rules, self.stake))
        return pots * self.rules.chips * len(people)

    @property
    def handed_back(self) -> int:
        """Chips from games that nobody won, which go back since they cannot be carried on."""
        ledger = self.ledger
        if self.carried or not (lineup := ledger.lineup):
            return 0
        return ledger.unwon * lineup.rules.chips * len(lineup.people)

    @property
    def prize(self) -> int:
        """The chips that the winner of the latest game collects, with any that were carried."""
        if not (game := self.game):
            return 0
        pots = self.ledger.pots if game.over else 1 + self.ledger.carried_into(game)
        return pots * game.rules.chips * len(game.people)

    @property
    def standings(self) -> list[Standing]:
        """Everyone who is seated or has played, leader first."""
        ledger = self.ledger
        rows = [(person.name, ledger.account(person)) for person in self._everyone]
        rows.sort(key=lambda row: (row[1].cents, row[1].wins, row[1].chips), reverse=True)
        return [Standing(n, a.games, a.wins, a.chips, Money(a.cents).decimal) for n, a in rows]

    @property
    def money(self) -> dict[str, Money]:
        """Each balance with its currency. Empty in a night without money."""
        if (currency := self.currency) is None:
            return {}
        ledger = self.ledger
        return {p.name: Money(ledger.account(p).cents, currency) for p in self._everyone}

    @property
    def balances(self) -> dict[str, Decimal]:
        return {name: balance.decimal for name, balance in self.money.items()}

    @property
    def payments(self) -> list[Payment]:
        """What is still owed."""
        owed = {person: account.owed for person, account in self.ledger.accounts.items()}
        return self.ticks.unpaid(owed, self.currency or "")

    @property
    def paid(self) -> list[Payment]:
        return [tick.payment(self.currency or "") for tick in self.ticks.paid]

    @property
    def _everyone(self) -> list[Person]:
        playing = self.games[-1].people if self.in_play else ()
        return list(dict.fromkeys([*self._roster.seated, *playing, *self.ledger.accounts]))

    @property
    def names(self) -> list[str]:
        """Those that are taken: in the standings, or in a void game, which may yet be amended."""
        had_result = (person for person, had in self.ledger.people.items() if had)
        return [person.name for person in dict.fromkeys([*self._everyone, *had_result])]

    @property
    def summary(self) -> Summary:
        ledger, playing = self.ledger, self.games[-1].people if self.in_play else ()
        people = dict.fromkeys([*self._roster.founders, *ledger.people, *playing])
        return Summary(
            id=self.id,
            started=self.started,
            played=self.played,
            group=self.group,
            closed=self.closed,
            players=[person.name for person in people],
            seated=list(self.players),
            games=len(self.games),
            counted=self.counted,
            currency=self.currency,
            scores=[
                Score(person.name, account.games, account.wins, account.expected, account.cents)
                for person, account in ledger.accounts.items()
            ],
            payments=self.payments,
            ended=self.ended,
            stake=self.stake.cents if self.stake else None,
            limit=self.limit.cents if self.limit else None,
            cash=self.cash,
            rules=self.rules.to_json(),
            by_seat=tuple(
                BySeat(rules.to_json(), list(wins)) for (_, rules), wins in ledger.by_seat.items()
            ),
        )

    # The fold.

    def _record(self, event: events.Event, step: Step | None = None) -> None:
        if self.closed and not isinstance(event, events.AfterClosing):
            raise LCRError(say("This night is over: start a new one."))
        is_mid_game = step is not None and step.after.turn is not None and not self.untouched
        entry = Entry(event, times.now(), not is_mid_game)
        with self.keep(entry):
            self._apply(event, entry.at, step)

    def _apply(self, event: events.Event, at: int, step: Step | None = None) -> None:
        if isinstance(event, events.GameEvent):
            self._apply_to_game(event, step)
        else:
            self._apply_to_night(event, at)
        self.events.append(event)
        self.times.append(at)
        if isinstance(event, _STEPS):
            self.last_step = len(self.events)

    def _apply_to_game(self, event: events.GameEvent, step: Step | None) -> None:
        game = self.games[-1]
        had_draws = game.draws
        game.apply(event, step)
        if game.draws and not had_draws and len(self.games) > 1:  # so it cannot be withdrawn
            self.games[-2].shelve()
        if isinstance(event, events.Abandoned):
            self._picks.give_back()

    def _apply_to_night(self, event: events.Event, at: int) -> None:
        roster = self._roster
        match event:
            case events.Opened(players, first):
                self.seed, self.id = event.seed, event.id
                roster.seat(players)
                roster.founders = roster.seated
                self._picks.opener = roster[first] if first else None
            case events.Agreed(rules, stake, limit, starter, cash):
                if starter != self.starter:
                    self._picks.forget()
                self.rules = Rules(**rules)
                self.stake, self.limit, self.starter, self.cash = stake, limit, starter, cash
            case events.Grouped(name):
                self.group = name
            case events.Joined(name, seat):
                roster.join(name, seat)
            case events.Left(name):
                roster.leave(name)
            case events.Reseated(players):
                roster.seat(players)
            case events.Renamed(old, new):
                roster.rename(old, new)
            case events.Picked(name):
                self._picks.picked = roster[name]
            case events.Dealt():
                self._begin(Game.of(event, self._record))
            case events.Withdrawn():
                self._withdraw()
            case events.Amended():
                self._apply_amendment(event, at)
            case events.Paid(payer, payee, cents):
                self.ticks.paid.append(Tick(roster[payer], roster[payee], cents))
            case events.Unpaid(payer, payee):
                self.ticks.take_back(roster[payer], roster[payee])
            case events.Closed():
                self.closed, self.ended = True, times.to_datetime(at)
                if self.game:
                    self.game.finalise()

    def _apply_amendment(self, event: events.Amended, at: int) -> None:
        game = self.last_amended = self.games[event.number - 1]
        game.apply_amendment(event, at)
        self.ticks.work_out_afresh()
        if game is self.game and game.voided:
            self._picks.give_back()
        if event.number <= self._banked:
            self._ledger, self._rotation, self._banked = Ledger(), Rotation(), 0

    def _begin(self, game: Game) -> None:
        if self.game:
            self.game.finalise()
        if len(self.games) > 1:  # the last is on show again if this one is withdrawn
            self.games[-2].shelve()
        game.people = tuple([self._roster[name] for name in game.terms.players])
        game.cuts_lost, self._cuts_lost = self._cuts_lost, 0
        self.games.append(game)
        self.id = self.id or game.commitment  # for a night that was opened without one
        keeps_seats = self.events[-1] == events.Withdrawn(keeps_seats=True)
        self._picks.begin(game, keeps_seats)
        if not keeps_seats:
            self._roster.at_deal = self._roster.seated
        self._currency_before_deal = self._currency
        if game.terms.stake:
            self._currency = game.terms.stake.currency

    def _withdraw(self) -> None:
        game = self.games.pop()
        game.apply(events.Abandoned())  # so that a program which still holds it cannot play it
        self._cuts_lost = game.cuts_lost + bool(game.cut_text)
        self._picks.give_back()
        self._currency = self._currency_before_deal
