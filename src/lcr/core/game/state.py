"""Where a game stands: a fold over its events. `Game` adds what the players can do."""

from datetime import datetime
from sys import intern
from typing import Any, NamedTuple

from lcr.core.fair.draws import Draws, commit
from lcr.core.fair.terms import Terms
from lcr.core.game.person import Person
from lcr.core.reading.names import seat_of
from lcr.core.record import events, times
from lcr.core.rules.move import Choice, Move, Position, neighbours, resolve, seats_out, start
from lcr.core.rules.narration import name_choice
from lcr.core.rules.ruling import Ruling, corrected, declared

Step = Move | Ruling


class Result(NamedTuple):
    ended: str | None  # "won", "nobody" or "abandoned"; None while in play
    winner: int | None = None  # a seat

    @classmethod
    def of(cls, position: Position) -> "Result":
        if position.turn is not None:
            return cls(None)
        return cls("nobody" if position.winner is None else "won", position.winner)

    def to_json(self, names: tuple[str, ...]) -> dict[str, Any]:
        return {"ended": self.ended, "winner": None if self.winner is None else names[self.winner]}


class Amendment(NamedTuple):
    at: int
    was: Result
    became: Result

    @property
    def when(self) -> datetime:
        return times.to_datetime(self.at)

    def to_json(self, names: tuple[str, ...]) -> dict[str, Any]:
        was = self.was.to_json(names)
        return {"at": self.when.isoformat(), "was": was, **self.became.to_json(names)}


class GameState:
    def __init__(self, dealt: events.Dealt) -> None:
        self.dealt, self.terms = dealt, Terms.read(dealt.terms)
        self._secret = bytes.fromhex(dealt.secret)
        self.rules, self.cash = self.terms.rules, dealt.cash
        self.people = tuple(map(Person, self.terms.players))
        self.log: list[events.GameEvent] = []
        self.cut_text = ""
        self.draws = 0  # virtual dice thrown
        self.typed: list[int] = []  # the indexes of the rolls made with real dice
        self.amendments: list[Amendment] = []
        self.cuts_lost = 0  # how often it was dealt afresh after it had been cut
        self.final = False  # once its night has dealt again, or ended
        self._rolls: list[str] = []
        self._rulings: list[Ruling] = []
        self._steps: list[Step] = []
        self._choices: list[Choice] = []  # in all those steps
        self._start = start(self.rules, len(self.players), self.terms.first)
        self._abandoned = False
        # For each thing that can be taken back: the move before a choice, or None for a step.
        self._undoable: list[Move | None] = []

    # The table.

    @property
    def players(self) -> tuple[str, ...]:
        """As they are called now."""
        return tuple([person.name for person in self.people])

    @property
    def last(self) -> Step | None:
        return self._steps[-1] if self._steps else None

    @property
    def now(self) -> Position:
        """Where the chips lie, even while a W waits."""
        return self._steps[-1].after if self._steps else self._start

    @property
    def position(self) -> Position:
        """After the last whole step."""
        last = self.last
        return last.before if isinstance(last, Move) and last.options else self.now

    @property
    def pending(self) -> Move | None:
        """The roll that waits for a Wild choice."""
        last = self.last
        return last if isinstance(last, Move) and last.options and not self._abandoned else None

    @property
    def options(self) -> tuple[str, ...]:
        """What a waiting W may choose: players to take from, or faces. Empty if none waits."""
        options = self.pending.options if self.pending else ()
        return tuple(name_choice(option, self.players) for option in options)

    @property
    def chips(self) -> tuple[int, ...]:
        return self.now.chips

    @property
    def pot(self) -> int:
        return self.now.pot

    @property
    def first(self) -> str:
        return self.people[self.terms.first].name

    @property
    def turn(self) -> str | None:
        seat = self.now.turn
        return None if seat is None or self._abandoned else self.people[seat].name

    @property
    def dice(self) -> int:
        """How many dice this turn's roll has."""
        return 0 if self.over else self.position.dice

    @property
    def out(self) -> tuple[str, ...]:
        """Who has been knocked out."""
        return tuple(self.players[seat] for seat in seats_out(self.rules, self.position))

    def neighbours(self, player: str) -> tuple[str, str]:
        """Who gets this player's L, and who their R."""
        left, right = neighbours(self.rules, self.position, seat_of(player, self.players))
        return self.players[left], self.players[right]

    # The result.

    @property
    def over(self) -> bool:
        return self._abandoned or self.now.turn is None

    @property
    def result(self) -> Result:
        if self.amendments:
            return self.amendments[-1].became
        return Result("abandoned") if self._abandoned else Result.of(self.now)

    @property
    def ended(self) -> str | None:
        return self.result.ended

    @property
    def winner(self) -> str | None:
        seat = self.result.winner
        return None if seat is None else self.people[seat].name

    @property
    def had_result(self) -> bool:
        """Even if that has been voided since."""
        return self.now.turn is None

    @property
    def counts(self) -> bool:
        """Whether it has a result that stands."""
        return self.ended in ("won", "nobody")

    @property
    def voided(self) -> bool:
        """Whether it was abandoned after its result."""
        return self.ended == "abandoned" and self.had_result

    @property
    def declared(self) -> bool:
        """Whether the host said who won."""
        return isinstance(self.last, Ruling) and self.last.declares

    @property
    def corrections(self) -> int:
        return len(self._rulings) - self.declared

    # How it got there.

    @property
    def rolls(self) -> list[str]:
        return list(self._rolls)

    @property
    def length(self) -> int:
        """The number of rolls."""
        return len(self._rolls)

    @property
    def steps(self) -> list[Step]:
        """The moves, with the host's rulings among them. Those of an earlier game are rebuilt."""
        if len(self._steps) == self.length + len(self._rulings):
            return self._steps
        again = GameState(self.dealt)
        for event in self.log:
            again.apply(event)
        return again.steps

    @property
    def moves(self) -> list[Move]:
        return [step for step in self.steps if isinstance(step, Move)]

    @property
    def commitment(self) -> str:
        return commit(self._secret, self.dealt.terms)

    # What is allowed.

    @property
    def can_cut(self) -> bool:
        return not (self.cut_text or self.draws or self.over)

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable)

    @property
    def overrulable(self) -> bool:
        """Whether `correct` and `declare` are allowed."""
        return not (self.over or self.draws)

    @property
    def can_void(self) -> bool:
        """Whether it has a result that was typed, and that its night has not moved on from."""
        is_typed = self.declared or self.typed[-1:] == [self.length - 1]
        return is_typed and self.counts and not self.final

    @property
    def amendable(self) -> bool:
        return self.had_result and not self.draws

    def to_json(self) -> dict[str, Any]:
        return {
            "players": list(self.players),
            "first": self.first,
            "chips": list(self.chips),
            "pot": self.pot,
            "turn": self.turn,
            "winner": self.winner,
            "ended": self.ended,
            "voided": self.voided,
            "cash": self.cash,
            "amendments": [amendment.to_json(self.players) for amendment in self.amendments],
            "cuts_lost": self.cuts_lost,
            **self._play(self.players),
        }

    def _play(self, names: tuple[str, ...]) -> dict[str, Any]:
        """What was rolled, chosen and ruled, as a receipt has it."""
        return {
            "rolls": self.rolls,
            "choices": [name_choice(choice, names) for choice in self._choices],
            "corrections": [each.to_json(names) for each in self._rulings if not each.declares],
            "declared": self.declared,
        }

    def __repr__(self) -> str:
        seats = ", ".join(f"{p} {c}" for p, c in zip(self.players, self.chips, strict=True))
        states = {"won": f"{self.winner} wins", "nobody": "nobody wins", "abandoned": "abandoned"}
        state = states[self.ended] if self.ended else f"{self.turn} to roll"
        return f"<Game: {seats}; pot {self.pot}; {state}>"

    # The fold.

    def throw(self) -> str:
        """The faces that the secret gives next."""
        return Draws(self._secret, self.cut_text, self.draws).throw(self.rules, self.position)

    def step_of(self, event: events.GameEvent) -> Step | None:
        """What an event would do to the chips. The rules refuse one that is not legal."""
        match event:
            case events.Rolled(faces, _, choices):
                return resolve(self.rules, self.position, faces, choices)
            case events.Chose(choice):
                if not (move := self.pending):
                    raise ValueError("no W is waiting")
                return resolve(self.rules, move.before, move.faces, (*move.choices, choice))
            case events.Corrected(chips, turn):
                after = corrected(self.rules, self.now, chips, turn)
                return Ruling(after, self.length, len(self._choices))
            case events.Declared(winner):
                return Ruling(declared(self.now, winner), self.length, len(self._choices))
        return None

    def apply(self, event: events.GameEvent, step: Step | None = None) -> None:
        """Whoever has worked out the event's step already, to check it, hands that over."""
        if step := step or self.step_of(event):
            self._undoable.append(self.pending if isinstance(event, events.Chose) else None)
            if isinstance(event, events.Chose):
                self._pop()
            self._push(step)
        match event:
            case events.Rolled(typed=True):
                self.typed.append(self.length - 1)
            case events.Rolled(faces):
                self.draws += len(faces)
                self._undoable.clear()
            case events.Undone():
                self._undo()
            case events.Cut(text):
                self.cut_text = text
            case events.Abandoned():
                self._abandoned = True
                self._undoable.clear()
            case events.Revealed():
                self._undoable.clear()
        self.log.append(event)

    def apply_amendment(self, event: events.Amended, at: int) -> None:
        self.amendments.append(Amendment(at, self.result, Result(event.ended, event.winner)))
        self._undoable.clear()

    def finalise(self) -> None:
        self.final = True
        self._undoable.clear()

    def shelve(self) -> None:
        """Keep only what the steps can be rebuilt from: a fraction of their memory."""
        self.finalise()
        del self._steps[:-1]

    def _undo(self) -> None:
        earlier, step = self._undoable.pop(), self._pop()
        if earlier:
            self._push(earlier)
        elif isinstance(step, Move):
            self.typed.pop()

    def _push(self, step: Step) -> None:
        self._steps.append(step)
        if isinstance(step, Move):
            self._rolls.append(intern(step.faces))  # a long night repeats a few
            self._choices += step.choices
        else:
            self._rulings.append(step)

    def _pop(self) -> Step:
        step = self._steps.pop()
        if isinstance(step, Move):
            self._rolls.pop()
            del self._choices[len(self._choices) - len(step.choices) :]
        else:
            self._rulings.pop()
        return step
