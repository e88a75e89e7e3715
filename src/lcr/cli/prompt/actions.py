"""What can be typed at any prompt of `lcr play`, besides a roll."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import NamedTuple

from rich.console import RenderableType

from lcr.cli.prompt import ask
from lcr.cli.prompt.changes import read_chips, read_rules, read_switch
from lcr.cli.render import report, screen
from lcr.cli.render.receipts import commitment_line, write_receipt
from lcr.core.errors import LCRError
from lcr.core.files import check_writable, from_home
from lcr.core.money import Money
from lcr.core.night.game import Game
from lcr.core.night.night import Night
from lcr.core.reading.amounts import read_stakes
from lcr.core.reading.names import find_name, seat_of
from lcr.core.wording.english import listed, shown
from lcr.core.wording.explain import face_name, title
from lcr.core.wording.narration import name_choice

_ALIASES = {
    "?": "help",
    "h": "help",
    "u": "undo",
    "q": "quit",
    "exit": "quit",
    "standings": "score",
    "void": "abandon",
}
_RULINGS = ("winner", "chips", "turn")
_NONE = ("none", "no", "off", "0")

Answer = RenderableType | None  # what to say once it is done


class Stop(Exception):
    """The players want to stop for now."""


def is_ruling(typed: str) -> bool:
    """Whether this line declares a winner or corrects the table."""
    return typed.partition(" ")[0].lower() in _RULINGS


class Actions:
    def __init__(self, night: Night, real_dice: bool, adults: bool) -> None:
        self.night, self.real_dice, self.adults = night, real_dice, adults
        self.odds_on = False
        self._first: str | None = None  # who has been picked to start the next game
        self._started: str | None = None  # and who had been for this one

    @property
    def next_starter(self) -> str | None:
        """A pick stands until it has started a game that counts."""
        picked = self._first or (self._started if self._game.ended == "abandoned" else None)
        return picked if picked in self.night.dealt_in else self.night.next_starter

    def deal(self) -> Game:
        first = self.next_starter
        is_picked = first != self.night.next_starter
        game = self.night.deal(first)
        self._first, self._started = None, first if is_picked else None
        return game

    @property
    def _game(self) -> Game:
        return self.night.games[-1]

    @property
    def _real_dice_for_money(self) -> bool:
        """Whether a virtual roll, which cannot be undone, would decide a real table's money."""
        game = self._game
        return self.real_dice and not game.over and game.terms.stake is not None

    def find(self, typed: str) -> Callable[[], Answer] | None:
        """The action that this line asks for, ready to be done, or None if it is something else."""
        word, _, rest = typed.partition(" ")
        word = _ALIASES.get(word.lower(), word.lower())
        action = _ACTIONS.get(word)
        if action is None or (rest and not action.argument):
            return None
        if not action.argument:
            return partial(action.do, self)
        if not (rest or action.works_alone):
            raise LCRError(f"Type it as: {word} {action.argument}")
        return partial(action.do, self, rest.strip())

    def chances(self, game: Game) -> Sequence[float]:
        if not self.odds_on:
            return ()
        from lcr.analysis.live import live_odds

        return live_odds(game.rules, game.position).win

    def help(self) -> RenderableType:
        grid = screen.grid("Type", "For", left=2)
        for word, action in _ACTIONS.items():
            if action.help:
                grid.add_row(f"{word} {action.argument}".strip(), action.help)
        return grid

    def undo(self) -> str:
        self._game.undo()
        return "Taken back."

    def winner(self, name: str) -> None:
        self._check_unfinished()
        self._game.declare(name)

    def chips(self, held: str) -> None:
        self._check_unfinished()
        self._game.correct(*read_chips(held, self._game.players))

    def turn(self, name: str) -> None:
        self._check_unfinished()
        self._game.correct(self._game.chips, name)

    def _check_unfinished(self) -> None:
        """The line could mean this game or the next, and a guess could move money."""
        if self._game.over:
            undo = "type undo to change it, or " if self._game.can_undo else ""
            raise LCRError(f"This game is over: {undo}start the next one first.")

    def odds(self) -> None:
        if not self.odds_on:
            screen.tell("Working out the odds. The very first time, this takes a while...", "dim")
            import_module("lcr.analysis.live")  # with no numba, refuse now and not while drawing
        self.odds_on = not self.odds_on

    def hint(self) -> str:
        game = self._game
        if not game.pending:
            raise LCRError("A hint is for a Wild choice, and none is waiting.")
        screen.tell("Thinking...", "dim")
        from lcr.analysis.precision import percent
        from lcr.analysis.wild.advice import hint

        advice = hint(game.rules, game.pending)
        worth = sorted(advice.worth.items(), key=lambda item: -item[1])[:5]
        named = (
            f"{face_name(name_choice(c, game.players))} {percent(chance, advice.error, 1)}"
            for c, chance in worth
        )
        close = "" if advice.clear else " The best two are too close to tell apart."
        others = f"take from the {advice.policy}" if game.rules.takes else "play automatically"
        return f"Your chance after each choice, if the others {others}: {', '.join(named)}.{close}"

    def auto(self) -> None:
        question = "Let virtual dice decide this game and its money? That cannot be undone."
        if not self._real_dice_for_money or ask.is_sure(question):
            self._game.play()

    def score(self) -> RenderableType:
        return report.summary(self.night)

    def rules(self, change: str) -> RenderableType:
        if not change:
            return report.rule_sheet(self._game.rules if self.night.in_play else self.night.rules)
        self.night.change(rules=read_rules(change, self.night.rules))
        unfair = " Knockout is far less fair: type rules." if self.night.rules.knockout else ""
        return f"The next game has {title(self.night.rules)}.{unfair} {self._cost()}"

    def first(self, name: str) -> Answer:
        name = self.night.players[seat_of(name, self.night.players)]
        if name not in self.night.dealt_in:
            raise LCRError(f"{name} sits out the next game, so pick someone else.")
        self._first = name
        is_shown = ask.at_terminal() and not self.night.in_play  # under the standings
        return None if is_shown else report.starter(name)

    def starter(self, way: str) -> str:
        self.night.change(starter=way)
        self._first = self._started = None
        return {
            "rotate": "From the next game, the first roll goes round the table.",
            "winner": "From the next game, the last winner starts.",
            "random": "From the next game, the first roller is drawn.",
        }[self.night.starter]

    def cash(self, switch: str) -> str:
        cash = read_switch(switch, "cash")
        if cash and not self.night.stake:
            raise LCRError("Cash needs the value of a chip: type stake AMOUNT first.")
        self.night.change(cash=cash)
        if cash:
            return "From the next game, the money is on the table and nobody is told to pay."
        return "From the next game, the money is settled up at the end."

    def join(self, name: str) -> str:
        self._check_is_back(name)
        if self.night.stake and not ask.adults(self.adults):
            raise LCRError("This night has a stake: type `stake none` first, so that all can play.")
        return f"{self.night.join(name)} joins. {self.seats('')}"

    def _check_is_back(self, name: str) -> None:
        """A newcomer must not inherit the balance of a namesake who left."""
        known = find_name(name, self.night.balances)
        if known is None or known in self.night.players:
            return
        if cents := self.night.ledger.account(known).cents:
            amount = Money(abs(cents), self.night.currency or "")
            left = f"left owing {amount}" if cents < 0 else f"left, and is owed {amount}"
            if not ask.is_sure(f"{known} {left}. Is this the same {known}?"):
                raise LCRError("Then add an initial or a nickname, to tell the two apart.")

    def leave(self, name: str) -> str:
        name = self.night.players[seat_of(name, self.night.players)]
        if self._real_dice_for_money and name in self._game.players:
            question = f"Let virtual dice roll for {name} in this game? They cannot be undone."
            if not ask.is_sure(question):
                return f"{name} stays. Roll for them, and type leave again after this game."
        self.night.leave(name)
        rolls_on = "The seat rolls by itself until this game ends. " if self.night.in_play else ""
        return rolls_on + self.seats("")

    def seats(self, order: str) -> str:
        if order:
            names = ask.split_names(order)
            self.night.reseat(names if len(names) > 1 else order.split())
        if not self.night.players:
            return "Nobody is seated for the next game."
        how = "" if order else " (To change it: seats NAME, NAME, ...)"
        return f"Next game, going left: {listed(self.night.players)}.{how}"

    def stake(self, amount: str) -> str:
        night = self.night
        if amount.lower() in _NONE:
            limit_too = " The loss limit is off too." if night.limit else ""
            night.change(stake=None)
            return f"The next game is for chips only.{limit_too}"
        if not night.stake:
            read_stakes(amount, None, night.rules.chips, night.currency)  # a typo, before the age
            if not ask.adults(self.adults):
                return ask.CHIPS_ONLY
        night.change(stake=amount)
        return self._cost()

    def limit(self, amount: str) -> str:
        self.night.change(limit=None if amount.lower() in _NONE else amount)
        return f"The loss limit is {self.night.limit or 'off'}."

    def _cost(self) -> str:
        in_cash = " in cash" if self.night.cash else ""
        return f"Each pays {self.night.ante} a game{in_cash}." if self.night.ante else ""

    def check(self) -> str:
        return (
            f"{commitment_line(self._game.commitment)}\n"
            "Note it down. After the game, `receipt FILE` reveals the dice behind it."
        )

    def cut(self, text: str) -> str:
        self._game.cut(text)
        return f"The dice are cut.\n{commitment_line(self._game.commitment)}"

    def receipt(self, file: str) -> str:
        path = from_home(file.strip("\"'"))
        check_writable(path)
        game = self._game
        is_open = game.over and game.can_undo and game.terms.stake is not None
        if is_open and not ask.is_sure("After the receipt, this result cannot be undone. Go on?"):
            return "No receipt is written."
        if game.over and path.is_file() and not ask.is_sure(f"Write over {shown(path, 200)}?"):
            return "No receipt is written."
        return write_receipt(game.receipt(), path)

    def abandon(self) -> None:
        game = self._game
        if game.can_void:
            agreed = ask.is_sure("Void this result, so that the game counts for nothing?")
        else:
            agreed = game.over or ask.yes("Give up this game?")
        if agreed:
            game.abandon()

    def finish(self) -> None:
        if self.night.in_play:
            agreed = ask.yes("Give up this game and end the night?")
        else:
            agreed = not self.night.carried or ask.is_sure("Hand back the carried pot, and end?")
        if agreed:
            self.night.close()
            raise Stop

    def quit(self) -> None:
        raise Stop


class Action(NamedTuple):
    do: Callable[..., Answer]
    help: str
    argument: str = ""  # what follows its word, as help shows it
    works_alone: bool = False  # whether that may be left out


_ACTIONS = {
    "help": Action(Actions.help, ""),
    "undo": Action(Actions.undo, "take back a typed roll, choice, correction or winner"),
    "winner": Action(Actions.winner, "with real dice: say who won, and skip the rolls", "NAME"),
    "chips": Action(Actions.chips, "with real dice: correct all, or some by name", "3 1 0|NAME 2"),
    "turn": Action(Actions.turn, "with real dice: correct whose turn it is", "NAME"),
    "odds": Action(Actions.odds, "show or hide everyone's chance"),
    "hint": Action(Actions.hint, "what each Wild choice is worth"),
    "auto": Action(Actions.auto, "play the rest of this game automatically"),
    "score": Action(Actions.score, "the standings"),
    "rules": Action(
        Actions.rules, "show them, or change them: wild, chips 5, ...", "[CHANGE]", works_alone=True
    ),
    "first": Action(Actions.first, "who starts the next game", "NAME"),
    "starter": Action(Actions.starter, "who starts each game: rotate, winner or random", "WAY"),
    "join": Action(Actions.join, "sit down for the next game", "NAME"),
    "leave": Action(Actions.leave, "go; the seat rolls by itself until this game ends", "NAME"),
    "seats": Action(
        Actions.seats, "change the order from the next game", "NAME, NAME, ...", works_alone=True
    ),
    "stake": Action(
        Actions.stake, "the value of a chip from the next game (adults only)", "AMOUNT|none"
    ),
    "limit": Action(Actions.limit, "the most that anyone may lose", "AMOUNT|none"),
    "cash": Action(Actions.cash, "the money is on the table, from the next game", "on|off"),
    "check": Action(Actions.check, "the commitment that fixes this game's dice"),
    "cut": Action(Actions.cut, "stir your own words into the dice, before the first roll", "TEXT"),
    "receipt": Action(Actions.receipt, "write a finished game's receipt, for lcr verify", "FILE"),
    "abandon": Action(Actions.abandon, "give up this game, or void a typed result"),
    "finish": Action(Actions.finish, "end the night"),
    "quit": Action(Actions.quit, "stop for now; lcr play --resume goes on"),
}
