"""One game, from the deal to its receipt."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, Literal, NamedTuple, Self

from lcr.core import events
from lcr.core.draws import Draws, check_cut, commit, new_secret, reveal
from lcr.core.errors import LCRError
from lcr.core.names import clean_table, seat_of
from lcr.core.notation import read_choice, read_roll
from lcr.core.policy import follow_policy, pick
from lcr.core.rules import MAX_ROLLS, Rules, as_rules
from lcr.core.terms import Terms
from lcr.core.turn import Choice, Move, Position, resolve, start
from lcr.core.words import describe, name_choice

Ended = Literal["won", "nobody", "abandoned"]
_rolled = lru_cache(maxsize=1024)(events.Rolled)  # a long night repeats a few, so they are shared


class Roll(NamedTuple):
    """Who rolled what, and a sentence for what it moved."""

    player: str
    faces: str
    sentence: str

    def __str__(self) -> str:
        return self.sentence


def draw_first(players: int, seed: int | None) -> int:
    return Draws(new_secret(seed, 0)).below(players)


class Game:
    """A game of Left Center Right. Each player's left neighbour is the next in `players`.

    The first roller is drawn at random unless named. A `seed` makes the game repeat exactly.
    """

    def __init__(
        self,
        players: Iterable[str],
        *,
        first: str | None = None,
        rules: Rules | str | None = None,
        seed: int | None = None,
    ) -> None:
        names = clean_table(players)
        seat = draw_first(len(names), seed) if first is None else seat_of(first, names)
        terms = Terms(as_rules(rules), names, seat, seed=seed)
        self._set_up(events.Dealt(terms.text, new_secret(seed).hex()), self._apply)

    @classmethod
    def _deal(cls, dealt: events.Dealt, record: Callable[[events.GameEvent], None]) -> Self:
        """A game whose events go to `record`, which keeps each and hands it back to `_apply`."""
        game = cls.__new__(cls)
        game._set_up(dealt, record)
        return game

    def _set_up(self, dealt: events.Dealt, record: Callable[[events.GameEvent], None]) -> None:
        self.terms = Terms.read(dealt.terms)
        self.rules, self.players = self.terms.rules, self.terms.players
        self._moves: list[Move] = []
        self._shelved: tuple[list[str], dict[int, tuple[Choice, ...]]] | None = None
        self.typed: list[int] = []  # the indexes of the moves made with real dice
        self._dealt, self._record = dealt, record
        self._start = start(self.rules, len(self.players), self.terms.first)
        self._secret, self._cut, self._drawn = bytes.fromhex(dealt.secret), "", 0
        self._abandoned = False
        # For each step that can be taken back: the move before a choice, or None for a roll.
        self._undoable: list[Move | None] = []

    # Where the game stands.

    @property
    def chips(self) -> tuple[int, ...]:
        return self._table.chips

    @property
    def pot(self) -> int:
        return self._table.pot

    @property
    def first(self) -> str:
        return self.players[self.terms.first]

    @property
    def turn(self) -> str | None:
        seat = self._table.turn
        return None if seat is None or self._abandoned else self.players[seat]

    @property
    def dice(self) -> int:
        """How many dice this turn's roll has."""
        return 0 if self.over else self.position.dice

    @property
    def winner(self) -> str | None:
        seat = self._table.winner
        return None if seat is None else self.players[seat]

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def ended(self) -> Ended | None:
        if self._abandoned:
            return "abandoned"
        if not self.over:
            return None
        return "nobody" if self.winner is None else "won"

    @property
    def rolls(self) -> list[str]:
        return list(self._shelved[0]) if self._shelved else [move.faces for move in self._moves]

    @property
    def moves(self) -> list[Move]:
        if not self._shelved:
            return self._moves
        (rolls, choices), position, moves = self._shelved, self._start, []
        for index, faces in enumerate(rolls):
            moves.append(resolve(self.rules, position, faces, choices.get(index, ())))
            position = moves[-1].after
        return moves

    @property
    def options(self) -> tuple[str, ...]:
        """What a waiting W may choose: players to take from, or faces. Empty if none waits."""
        options = self.pending.options if self.pending else ()
        return tuple(name_choice(option, self.players) for option in options)

    @property
    def pending(self) -> Move | None:
        """The roll that waits for a Wild choice."""
        return (
            self._moves[-1] if self._moves and self._moves[-1].options and not self.over else None
        )

    @property
    def position(self) -> Position:
        """The table after the last whole roll."""
        return self._moves[-1].before if self._moves and self._moves[-1].options else self._table

    @property
    def _table(self) -> Position:
        return self._moves[-1].after if self._moves else self._start

    @property
    def commitment(self) -> str:
        return commit(self._secret, self._dealt.terms)

    @property
    def can_cut(self) -> bool:
        return not (self._cut or self._drawn or self.over)

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable)

    # What the players can do.

    def roll(self, faces: str | None = None, *, ask: bool = False) -> Roll:
        """Throw virtual dice, or enter real ones as `"LC."`, `"4 5 2"` or `"W>Bob . ."`.

        With `ask`, a W waits for `choose`. Otherwise a thrown W follows the rules' policy, and a
        typed one must say its choice.
        """
        self._check_in_play()
        if self.pending:
            raise LCRError(f"{self.turn} has a W to play first: choose for it.")
        if faces is None:
            thrown = Draws(self._secret, self._cut, self._drawn).throw(self.rules, self.position)
            move = (resolve if ask else follow_policy)(self.rules, self.position, thrown)
        else:
            move = resolve(self.rules, self.position, *read_roll(faces, self))
            if move.options and not ask:
                example = name_choice(move.options[0], self.players)
                raise LCRError(f"Say what the W does, as in W>{example}.")
        self._record(_rolled(move.faces, faces is not None, move.choices))
        return self._last_roll()

    def choose(self, choice: str | None = None) -> Roll:
        """Play the waiting W: name one of `options`, or nothing to follow the policy."""
        if not (move := self.pending):
            raise LCRError("No W is waiting for a choice.")
        chosen = pick(self.rules, move) if choice is None else read_choice(str(choice), self)
        resolve(self.rules, move.before, move.faces, (*move.choices, chosen))
        self._record(events.Chose(chosen))
        return self._last_roll()

    def play(self) -> Self:
        """Play to the end with virtual dice."""
        while not self.over:
            self.step()
        return self

    def step(self) -> Roll:
        """Play the rest of this turn automatically."""
        if len(self._moves) >= MAX_ROLLS:
            raise LCRError(f"Nobody has won after {MAX_ROLLS:,} rolls: try fewer chips or more Cs.")
        roll = self.choose() if self.pending else self.roll()
        while self.pending:
            roll = self.choose()
        return roll

    def undo(self) -> None:
        """Take back the last typed roll or Wild choice."""
        if not self.can_undo:
            raise LCRError(
                "There is nothing to undo: only typed rolls and Wild choices can be taken back, "
                "until a virtual roll, the next game or the receipt."
            )
        self._record(events.Undone())

    def cut(self, text: str) -> None:
        """Stir any text into the draws, as one cuts a deck."""
        check_cut(text)
        if not self.can_cut:
            raise LCRError("The dice are cut once, before the first is thrown: wait for next game.")
        self._record(events.Cut(text))

    def abandon(self) -> None:
        self._check_in_play()
        self._record(events.Abandoned())

    def receipt(self) -> dict[str, Any]:
        """Reveal the secret, with all that `verify` needs. Nothing can be undone after this."""
        if not (ended := self.ended):
            raise LCRError("The receipt reveals the dice, so finish or abandon the game first.")
        if self.can_undo:
            self._record(events.Revealed())
        names, winner = self.terms.players, self._table.winner  # as dealt, whoever was renamed
        return reveal(
            self._dealt.terms,
            self._secret,
            self._cut,
            rolls=self.rolls,
            typed=self.typed,
            choices=[name_choice(c, names) for move in self.moves for c in move.choices],
            ended=ended,
            winner=None if winner is None else names[winner],
        )

    def _check_in_play(self) -> None:
        if self.over:
            raise LCRError("That cannot be played, because the game is over.")

    def _last_roll(self) -> Roll:
        move = self._moves[-1]
        return Roll(self.players[move.roller], move.faces, describe(move, self.players))

    def _shelve(self) -> None:
        """Final now, so keep only what the moves can be rebuilt from: a tenth of their memory."""
        if not self._shelved:
            choices = {index: m.choices for index, m in enumerate(self._moves) if m.choices}
            self._shelved = self.rolls, choices
            del self._moves[:-1], self._undoable[:]

    def _apply(self, event: events.GameEvent) -> None:
        match event:
            case events.Rolled(faces, typed, choices):
                self._moves.append(resolve(self.rules, self.position, faces, choices))
                if typed:
                    self.typed.append(len(self._moves) - 1)
                    self._undoable.append(None)
                else:
                    self._drawn += len(faces)
                    self._undoable.clear()
            case events.Chose(choice):
                move = self._moves[-1]
                choices = (*move.choices, choice)
                self._moves[-1] = resolve(self.rules, move.before, move.faces, choices)
                self._undoable.append(move)
            case events.Undone():
                if earlier := self._undoable.pop():
                    self._moves[-1] = earlier
                else:
                    del self._moves[-1], self.typed[-1]
            case events.Cut(text):
                self._cut = text
            case events.Abandoned() | events.Revealed():
                self._abandoned |= isinstance(event, events.Abandoned)
                self._undoable.clear()

    def to_json(self) -> dict[str, Any]:
        keys = ("players", "first", "chips", "pot", "turn", "winner", "ended", "rolls")
        values = {key: getattr(self, key) for key in keys}
        return values | {"players": list(self.players), "chips": list(self.chips)}

    def __repr__(self) -> str:
        seats = ", ".join(f"{p} {c}" for p, c in zip(self.players, self.chips, strict=True))
        states = {"won": f"{self.winner} wins", "nobody": "nobody wins", "abandoned": "abandoned"}
        state = states[self.ended] if self.ended else f"{self.turn} to roll"
        return f"<Game: {seats}; pot {self.pot}; {state}>"
