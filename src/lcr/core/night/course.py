"""The course of one game: a fold over its events. `Game` reads it, and decides what happens."""

from lcr.core.fair.terms import Terms
from lcr.core.night import events
from lcr.core.rules.move import Choice, Move, Position, resolve, start


class Course:
    def __init__(self, dealt: events.Dealt) -> None:
        self.dealt, self.terms = dealt, Terms.read(dealt.terms)
        self.players = self.terms.players  # as they are called now
        self.secret = bytes.fromhex(dealt.secret)
        self.cut, self.drawn = "", 0
        self.typed: list[int] = []  # the indexes of the moves made with real dice
        self.abandoned = False
        self._start = start(self.terms.rules, len(self.players), self.terms.first)
        self._moves: list[Move] = []
        self._shelved: tuple[list[str], dict[int, tuple[Choice, ...]]] | None = None
        # For each step that can be taken back: the move before a choice, or None for a roll.
        self._undoable: list[Move | None] = []

    @property
    def last(self) -> Move | None:
        return self._moves[-1] if self._moves else None

    @property
    def now(self) -> Position:
        """Where the chips lie, even while a W waits."""
        return self.last.after if self.last else self._start

    @property
    def position(self) -> Position:
        """After the last whole roll."""
        return self.last.before if self.last and self.last.options else self.now

    @property
    def rolls(self) -> list[str]:
        return list(self._shelved[0]) if self._shelved else [move.faces for move in self._moves]

    @property
    def moves(self) -> list[Move]:
        if not self._shelved:
            return self._moves
        (rolls, choices), position, moves = self._shelved, self._start, []
        for index, faces in enumerate(rolls):
            moves.append(resolve(self.terms.rules, position, faces, choices.get(index, ())))
            position = moves[-1].after
        return moves

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable)

    def shelve(self) -> None:
        """Final now, so keep only what the moves can be rebuilt from: a tenth of their memory."""
        if not self._shelved:
            choices = {index: m.choices for index, m in enumerate(self._moves) if m.choices}
            self._shelved = self.rolls, choices
            del self._moves[:-1], self._undoable[:]

    def apply(self, event: events.GameEvent) -> None:
        rules = self.terms.rules
        match event:
            case events.Rolled(faces, typed, choices):
                self._moves.append(resolve(rules, self.position, faces, choices))
                if typed:
                    self.typed.append(len(self._moves) - 1)
                    self._undoable.append(None)
                else:
                    self.drawn += len(faces)
                    self._undoable.clear()
            case events.Chose(choice):
                move = self._moves[-1]
                self._moves[-1] = resolve(rules, move.before, move.faces, (*move.choices, choice))
                self._undoable.append(move)
            case events.Undone():
                if earlier := self._undoable.pop():
                    self._moves[-1] = earlier
                else:
                    del self._moves[-1], self.typed[-1]
            case events.Cut(text):
                self.cut = text
            case events.Abandoned():
                self.abandoned = True
                self._undoable.clear()
            case events.Revealed():
                self._undoable.clear()
