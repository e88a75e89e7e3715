"""One game, from the deal to its receipt."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, Literal, NamedTuple, Self

from lcr.core.errors import LCRError
from lcr.core.fair.draws import Draws, check_cut, check_seed, commit, new_secret, reveal
from lcr.core.fair.terms import Terms
from lcr.core.night import events
from lcr.core.night.course import Course
from lcr.core.reading.names import clean_players, seat_of
from lcr.core.reading.notation import read_choice, read_roll
from lcr.core.rules.limits import MAX_ROLLS
from lcr.core.rules.move import Move, Position, resolve
from lcr.core.rules.policy import follow_policy, pick
from lcr.core.rules.ruleset import Rules, as_rules
from lcr.core.wording.message import say
from lcr.core.wording.narration import describe, name_choice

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
        names, seed = clean_players(players), check_seed(seed)
        seat = draw_first(len(names), seed) if first is None else seat_of(first, names)
        terms = Terms(as_rules(rules), names, seat, seed=seed)
        self._course = Course(events.Dealt(terms.text, new_secret(seed).hex()))
        self._record: Callable[[events.GameEvent], None] = self._course.apply

    @classmethod
    def following(cls, course: Course, record: Callable[[events.GameEvent], None]) -> Self:
        """A night's game: `record` keeps each of its events, and applies it to `course`."""
        game = cls.__new__(cls)
        game._course, game._record = course, record
        return game

    # Where the game stands.

    @property
    def terms(self) -> Terms:
        return self._course.terms

    @property
    def rules(self) -> Rules:
        return self._course.terms.rules

    @property
    def players(self) -> tuple[str, ...]:
        return self._course.players

    @property
    def chips(self) -> tuple[int, ...]:
        return self._course.now.chips

    @property
    def pot(self) -> int:
        return self._course.now.pot

    @property
    def first(self) -> str:
        return self.players[self.terms.first]

    @property
    def turn(self) -> str | None:
        seat = self._course.now.turn
        return None if seat is None or self._course.abandoned else self.players[seat]

    @property
    def dice(self) -> int:
        """How many dice this turn's roll has."""
        return 0 if self.over else self.position.dice

    @property
    def winner(self) -> str | None:
        seat = self._course.now.winner
        return None if seat is None else self.players[seat]

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def ended(self) -> Ended | None:
        if self._course.abandoned:
            return "abandoned"
        if not self.over:
            return None
        return "nobody" if self.winner is None else "won"

    @property
    def rolls(self) -> list[str]:
        return self._course.rolls

    @property
    def moves(self) -> list[Move]:
        return self._course.moves

    @property
    def typed(self) -> list[int]:
        """The indexes of the rolls made with real dice."""
        return self._course.typed

    @property
    def options(self) -> tuple[str, ...]:
        """What a waiting W may choose: players to take from, or faces. Empty if none waits."""
        options = self.pending.options if self.pending else ()
        return tuple(name_choice(option, self.players) for option in options)

    @property
    def pending(self) -> Move | None:
        """The roll that waits for a Wild choice."""
        last = self._course.last
        return last if last and last.options and not self.over else None

    @property
    def position(self) -> Position:
        """After the last whole roll."""
        return self._course.position

    @property
    def commitment(self) -> str:
        return commit(self._course.secret, self._course.dealt.terms)

    @property
    def can_cut(self) -> bool:
        return not (self._course.cut or self._course.drawn or self.over)

    @property
    def can_undo(self) -> bool:
        return self._course.can_undo

    # What the players can do.

    def roll(self, faces: str | None = None, *, ask: bool = False) -> Roll:
        """Throw virtual dice, or enter real ones as `"LC."`, `"4 5 2"` or `"W>Bob . ."`.

        With `ask`, a W waits for `choose`. Otherwise a thrown W follows the rules' policy, and a
        typed one must say its choice.
        """
        self._check_in_play()
        if self.pending:
            raise LCRError(
                say(
                    "{player} has a W to play first: choose for it.",
                    player=self.players[self.pending.roller],
                )
            )
        if faces is None:
            thrown = Draws(self._course.secret, self._course.cut, self._course.drawn).throw(
                self.rules, self.position
            )
            move = (resolve if ask else follow_policy)(self.rules, self.position, thrown)
        else:
            move = resolve(self.rules, self.position, *read_roll(faces, self))
            if move.options and not ask:
                example = name_choice(move.options[0], self.players)
                raise LCRError(say("Say what the W does, as in W>{example}.", example=example))
        self._record(_rolled(move.faces, faces is not None, move.choices))
        return self._last_roll()

    def choose(self, choice: str | None = None) -> Roll:
        """Play the waiting W: name one of `options`, or nothing to follow the policy."""
        if not (move := self.pending):
            raise LCRError(say("No W is waiting for a choice."))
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
        if len(self.moves) >= MAX_ROLLS:
            raise LCRError(
                say(
                    "Nobody has won after {most} rolls: try fewer chips or more Cs.", most=MAX_ROLLS
                )
            )
        roll = self.choose() if self.pending else self.roll()
        while self.pending:
            roll = self.choose()
        return roll

    def undo(self) -> None:
        """Take back the last typed roll or Wild choice."""
        if not self.can_undo:
            raise LCRError(
                say(
                    "There is nothing to undo: only typed rolls and Wild choices can be taken "
                    "back, until a virtual roll, the next game or the receipt."
                )
            )
        self._record(events.Undone())

    def cut(self, text: str) -> None:
        """Stir any text into the draws, as one cuts a deck."""
        check_cut(text)
        if not self.can_cut:
            raise LCRError(
                say("The dice are cut once, before the first is thrown: wait for next game.")
            )
        self._record(events.Cut(text))

    def abandon(self) -> None:
        self._check_in_play()
        self._record(events.Abandoned())

    def receipt(self) -> dict[str, Any]:
        """Reveal the secret, with all that `verify` needs. Nothing can be undone after this."""
        if not (ended := self.ended):
            raise LCRError(
                say("The receipt reveals the dice, so finish or abandon the game first.")
            )
        if self.can_undo:
            self._record(events.Revealed())
        names, winner = self.terms.players, self._course.now.winner  # as dealt, whoever was renamed
        return reveal(
            self._course.dealt.terms,
            self._course.secret,
            self._course.cut,
            format=self.terms.format,
            rolls=self.rolls,
            typed=self.typed,
            choices=[name_choice(c, names) for move in self.moves for c in move.choices],
            ended=ended,
            winner=None if winner is None else names[winner],
        )

    def _check_in_play(self) -> None:
        if self.over:
            raise LCRError(say("That cannot be played, because the game is over."))

    def _last_roll(self) -> Roll:
        move = self.moves[-1]
        return Roll(self.players[move.roller], move.faces, str(describe(move, self.players)))

    def to_json(self) -> dict[str, Any]:
        keys = ("players", "first", "chips", "pot", "turn", "winner", "ended", "rolls")
        values = {key: getattr(self, key) for key in keys}
        return values | {"players": list(self.players), "chips": list(self.chips)}

    def __repr__(self) -> str:
        seats = ", ".join(f"{p} {c}" for p, c in zip(self.players, self.chips, strict=True))
        states = {"won": f"{self.winner} wins", "nobody": "nobody wins", "abandoned": "abandoned"}
        state = states[self.ended] if self.ended else f"{self.turn} to roll"
        return f"<Game: {seats}; pot {self.pot}; {state}>"
