"""One game, from the deal to its receipt."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, Literal, Self

from lcr.core.errors import LCRError
from lcr.core.fair.draws import Draws, check_cut, check_seed, commit, new_secret, reveal
from lcr.core.fair.terms import Terms
from lcr.core.night import audit, dump, events
from lcr.core.night.course import Course, Step
from lcr.core.night.roll import Roll
from lcr.core.reading.faces import read_choice
from lcr.core.reading.names import clean_players, seat_of
from lcr.core.reading.notation import read_roll
from lcr.core.rules.limits import MAX_ROLLS
from lcr.core.rules.move import Move, Position, neighbours, resolve, seats_out
from lcr.core.rules.policy import follow_policy, pick
from lcr.core.rules.ruleset import Rules, as_rules
from lcr.core.rules.ruling import corrected
from lcr.core.wording.message import say
from lcr.core.wording.narration import name_choice

Ended = Literal["won", "nobody", "abandoned"]
_rolled = lru_cache(maxsize=1024)(events.Rolled)  # a long night repeats a few, so they are shared


def draw_first(players: int, seed: int | None, draw: int = 0) -> int:
    return Draws(new_secret(seed, 0), used=draw).below(players)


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

    @classmethod
    def load(cls, data: dump.Dump) -> Self:
        """The game that `dump` saved, from its dict or its JSON text, apart from any night."""
        with dump.reading("game", data) as ((dealt, *log), saved):
            course = audit.replay_game(dealt, log, saved["players"], saved["final"])
        return cls.following(course, course.apply)

    def dump(self) -> dict[str, Any]:
        """All of it, as JSON. That includes the secret, and so the dice that are still to come."""
        course = self._course
        log = [course.dealt, *course.log]
        return dump.write("game", log, players=list(self.players), final=course.final)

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
        return None if seat is None or self._course.abandoned else self.players[seat]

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
    def counts(self) -> bool:
        """Whether it has a result that stands."""
        return self.ended in ("won", "nobody")

    @property
    def voided(self) -> bool:
        """Whether it was abandoned after its result."""
        return self._course.abandoned and self._course.now.turn is None

    @property
    def declared(self) -> bool:
        """Whether the host said who won."""
        return any(ruling.declares for ruling in self._course.rulings)

    @property
    def corrections(self) -> int:
        return sum(not ruling.declares for ruling in self._course.rulings)

    @property
    def cash(self) -> bool:
        """Whether its stakes were notes on the table."""
        return self._course.dealt.cash

    @property
    def out(self) -> tuple[str, ...]:
        """Who has been knocked out."""
        return tuple(self.players[seat] for seat in seats_out(self.rules, self.position))

    def neighbours(self, player: str) -> tuple[str, str]:
        """Who gets this player's L, and who their R."""
        left, right = neighbours(self.rules, self.position, seat_of(player, self.players))
        return self.players[left], self.players[right]

    @property
    def rolls(self) -> list[str]:
        return self._course.rolls

    @property
    def moves(self) -> list[Move]:
        return self._course.moves

    @property
    def steps(self) -> list[Step]:
        """The moves, with the host's rulings among them."""
        return self._course.steps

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
        return None if self._course.abandoned else self._course.waiting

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

    @property
    def overrulable(self) -> bool:
        """Whether `correct` and `declare` are allowed."""
        return not (self.over or self._course.drawn)

    @property
    def can_void(self) -> bool:
        """Whether `abandon` is still allowed, though the game is over."""
        return self._course.can_void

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
            thrown = self._course.throw()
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
        if self._course.length >= MAX_ROLLS:
            raise LCRError(
                say(
                    "Nobody has won after {most} rolls: try fewer chips or more Cs.", most=MAX_ROLLS
                )
            )
        roll = self.choose() if self.pending else self.roll()
        while self.pending:
            roll = self.choose()
        return roll

    def correct(self, chips: Iterable[int] | Mapping[str, int], turn: str | None = None) -> None:
        """Say what a real table holds: everyone's chips in seat order, or some players' by name.

        The pot holds the rest. A turn that falls on a player with no chips passes on.
        """
        self._check_overrulable()
        now = self._course.now
        if isinstance(chips, Mapping):
            named = {seat_of(name, self.players): held for name, held in chips.items()}
            if len(named) < len(chips):
                raise LCRError(say("A correction names each player once at most."))
            chips = [named.get(seat, held) for seat, held in enumerate(now.chips)]
        elif isinstance(chips, str | bytes) or not isinstance(chips, Iterable):
            raise LCRError("Give the chips as a list in seat order, such as [3, 1, 0, 2].")
        seat = seat_of(turn, self.players) if turn is not None else now.turn or 0
        self._record(events.Corrected(corrected(self.rules, now, list(chips), seat).chips, seat))

    def declare(self, winner: str) -> None:
        """Say who won at a real table. The game counts and pays as any other."""
        self._check_overrulable()
        self._record(events.Declared(seat_of(winner, self.players)))

    def undo(self) -> None:
        """Take back the last typed roll, Wild choice, correction or declaration."""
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
                say("The dice are cut once, before the first is thrown: wait for the next game.")
            )
        self._record(events.Cut(text))

    def abandon(self) -> None:
        """Give the game up, or void a result that was typed. It then counts for nothing."""
        if self.counts and not self.can_void:
            raise LCRError(
                say(
                    "The game is over, and only a result that was typed can be voided, until the "
                    "next game."
                )
            )
        if not self.can_void:
            self._check_in_play()
        self._record(events.Abandoned())

    def receipt(self) -> dict[str, Any]:
        """Reveal the secret, with all that `verify` needs. Nothing can be undone after this."""
        if not self.over:
            raise LCRError(
                say("The receipt reveals the dice, so finish or abandon the game first.")
            )
        if self.can_undo:
            self._record(events.Revealed())
        # It says what was rolled even if that was voided, by the names that were dealt.
        names, (_, _, turn, winner, _) = self.terms.players, self._course.now
        receipt = reveal(
            self._course.dealt.terms,
            self._course.secret,
            self._course.cut,
            format=2 if self._course.rulings else self.terms.format,
            rolls=self.rolls,
            typed=self.typed,
            choices=self._choices(names),
            ended="abandoned" if turn is not None else "nobody" if winner is None else "won",
            winner=None if winner is None else names[winner],
        )
        return receipt | self._rulings(names) if self._course.rulings else receipt

    def _choices(self, names: tuple[str, ...]) -> list[str]:
        moves = self.moves if "W" in self.rules.faces else []  # old games' moves are rebuilt
        return [name_choice(choice, names) for move in moves for choice in move.choices]

    def _rulings(self, names: tuple[str, ...]) -> dict[str, Any]:
        corrections = [each.to_json(names) for each in self._course.rulings if not each.declares]
        return {"corrections": corrections, "declared": self.declared}

    def _check_overrulable(self) -> None:
        self._check_in_play()
        if not self.overrulable:
            raise LCRError(
                say(
                    "Virtual dice have been thrown in this game, and they cannot be overruled: "
                    "play on, or abandon it."
                )
            )

    def _check_in_play(self) -> None:
        if self.over:
            raise LCRError(say("That cannot be played, because the game is over."))

    def _last_roll(self) -> Roll:
        move = self._course.last
        assert isinstance(move, Move)
        return Roll.of(move, self.players)

    def to_json(self) -> dict[str, Any]:
        keys = (
            "players",
            "first",
            "chips",
            "pot",
            "turn",
            "winner",
            "ended",
            "rolls",
            "voided",
            "cash",
        )
        values = {key: getattr(self, key) for key in keys}
        values |= {"players": list(self.players), "chips": list(self.chips)}
        return values | {"choices": self._choices(self.players)} | self._rulings(self.players)

    def __repr__(self) -> str:
        seats = ", ".join(f"{p} {c}" for p, c in zip(self.players, self.chips, strict=True))
        states = {"won": f"{self.winner} wins", "nobody": "nobody wins", "abandoned": "abandoned"}
        state = states[self.ended] if self.ended else f"{self.turn} to roll"
        return f"<Game: {seats}; pot {self.pot}; {state}>"
