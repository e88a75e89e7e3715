"""The course of one game: a fold over its events. `Board` reads it, and `Game` adds to it."""

from lcr.core.fair.draws import Draws
from lcr.core.fair.terms import Terms
from lcr.core.night import events
from lcr.core.rules.move import Move, Position, resolve, start
from lcr.core.rules.ruling import Ruling, corrected, declared

Step = Move | Ruling


class Course:
    def __init__(self, dealt: events.Dealt) -> None:
        self.dealt, self.terms = dealt, Terms.read(dealt.terms)
        self.log: list[events.GameEvent] = []
        self.players = self.terms.players  # as they are called now
        self.secret = bytes.fromhex(dealt.secret)
        self.cut, self.drawn = "", 0
        self.typed: list[int] = []  # the indexes of the moves made with real dice
        self.rulings: list[Ruling] = []
        self.abandoned = False
        self.final = False  # once its night has dealt again, or ended
        self._start = start(self.terms.rules, len(self.players), self.terms.first)
        self._steps: list[Step] = []
        self._choices = 0  # in all those steps
        self._shelved_rolls: list[str] | None = None
        # For each thing that can be taken back: the move before a choice, or None for a step.
        self._undoable: list[Move | None] = []

    @property
    def last(self) -> Step | None:
        return self._steps[-1] if self._steps else None

    @property
    def waiting(self) -> Move | None:
        """The last step, if it is a roll with a W still to play."""
        return self.last if isinstance(self.last, Move) and self.last.options else None

    @property
    def now(self) -> Position:
        """Where the chips lie, even while a W waits."""
        return self._steps[-1].after if self._steps else self._start

    @property
    def position(self) -> Position:
        """After the last whole step."""
        return move.before if (move := self.waiting) else self.now

    @property
    def length(self) -> int:
        """The number of rolls."""
        if self._shelved_rolls is not None:
            return len(self._shelved_rolls)
        return len(self._steps) - len(self.rulings)

    @property
    def rolls(self) -> list[str]:
        if self._shelved_rolls is not None:
            return list(self._shelved_rolls)
        return [move.faces for move in self.moves]

    @property
    def steps(self) -> list[Step]:
        if self._shelved_rolls is None:
            return self._steps
        again = Course(self.dealt)
        for event in self.log:
            again.apply(event)
        return again.steps

    @property
    def moves(self) -> list[Move]:
        return [step for step in self.steps if isinstance(step, Move)]

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable)

    @property
    def can_void(self) -> bool:
        """Whether it has a result that was typed, and that its night has not moved on from."""
        is_typed = isinstance(self.last, Ruling) or self.typed[-1:] == [self.length - 1]
        return is_typed and self.now.turn is None and not (self.abandoned or self.final)

    def throw(self) -> str:
        """The faces that the secret gives next."""
        return Draws(self.secret, self.cut, self.drawn).throw(self.terms.rules, self.position)

    def finalise(self) -> None:
        self.final = True
        self._undoable.clear()

    def shelve(self) -> None:
        """Keep only what the steps can be rebuilt from: a fraction of their memory."""
        self.finalise()
        self._shelved_rolls = self.rolls
        del self._steps[:-1]

    def apply(self, event: events.GameEvent) -> None:
        rules = self.terms.rules
        match event:
            case events.Rolled(faces, typed, choices):
                self._push(resolve(rules, self.position, faces, choices))
                if typed:
                    self.typed.append(self.length - 1)
                    self._undoable.append(None)
                else:
                    self.drawn += len(faces)
                    self._undoable.clear()
            case events.Chose(choice):
                if not (move := self.waiting):
                    raise ValueError("no W is waiting")
                further = resolve(rules, move.before, move.faces, (*move.choices, choice))
                self._pop()
                self._push(further)
                self._undoable.append(move)
            case events.Corrected(chips, turn):
                self._overrule(corrected(rules, self.now, chips, turn))
            case events.Declared(winner):
                self._overrule(declared(self.now, winner))
            case events.Undone():
                self._undo()
            case events.Cut(text):
                self.cut = text
            case events.Abandoned():
                self.abandoned = True
                self._undoable.clear()
            case events.Revealed():
                self._undoable.clear()
        self.log.append(event)

    def _overrule(self, after: Position) -> None:
        self._push(Ruling(after, self.length, self._choices))
        self._undoable.append(None)

    def _undo(self) -> None:
        earlier, step = self._undoable.pop(), self._pop()
        if earlier:
            self._push(earlier)
        elif isinstance(step, Move):
            self.typed.pop()

    def _push(self, step: Step) -> None:
        self._steps.append(step)
        if isinstance(step, Move):
            self._choices += len(step.choices)
        else:
            self.rulings.append(step)

    def _pop(self) -> Step:
        step = self._steps.pop()
        if isinstance(step, Move):
            self._choices -= len(step.choices)
        else:
            self.rulings.pop()
        return step
