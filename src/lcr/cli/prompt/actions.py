"""What can be typed at any prompt of `lcr play`, besides a roll."""

from collections.abc import Callable, Sequence

from rich.console import RenderableType

from lcr.cli.prompt import ask
from lcr.cli.render import report, screen
from lcr.cli.render.receipts import commitment_line, write_receipt
from lcr.core.errors import LCRError
from lcr.core.files import check_writable, from_home
from lcr.core.night.game import Game
from lcr.core.night.night import Night
from lcr.core.reading.amounts import read_money
from lcr.core.wording.english import listed
from lcr.core.wording.explain import face_name, title
from lcr.core.wording.narration import name_choice

_HELP = {
    "undo": "take back a typed roll or a Wild choice",
    "odds": "show or hide everyone's chance",
    "hint": "what each Wild choice is worth",
    "auto": "play the rest of this game automatically",
    "score": "the standings",
    "rules [PRESET]": "the rules, or change them from the next game",
    "join NAME": "sit down for the next game",
    "leave NAME": "go; the seat rolls by itself until this game ends",
    "seats NAME, NAME, ...": "change the order from the next game",
    "stake AMOUNT|none": "the value of a chip from the next game (adults only)",
    "limit AMOUNT|none": "the most that anyone may lose",
    "check": "the commitment that fixes this game's dice",
    "cut TEXT": "stir your own words into the dice, before the first roll",
    "receipt FILE": "write a finished game's receipt, for lcr verify",
    "abandon": "give up this game; it does not count",
    "finish": "end the night",
    "quit": "stop for now; lcr play --resume goes on",
}
_SHORT = {"?": "help", "h": "help", "u": "undo", "q": "quit", "exit": "quit", "standings": "score"}
_NONE = ("none", "no", "off", "0")


class Stop(Exception):
    """The players want to stop for now."""


class Requests:
    def __init__(self, night: Night, adults: bool) -> None:
        self.night, self.adults = night, adults
        self.odds_on = False

    @property
    def _game(self) -> Game:
        return self.night.games[-1]

    def handle(self, typed: str) -> RenderableType | None:
        """Do it and return what to say, or return None if this is no request."""
        word, _, rest = typed.partition(" ")
        word = _SHORT.get(word.lower(), word.lower())
        usage = next((usage for usage in ("help", *_HELP) if usage.split()[0] == word), None)
        if usage is None or (rest and usage == word):
            return None
        if not rest and usage != word and "[" not in usage and word != "seats":
            raise LCRError(f"Type it as: {usage}")
        request: Callable[..., RenderableType | None] = getattr(self, f"_{word}")
        return (request() if usage == word else request(rest.strip())) or ""

    def chances(self, game: Game) -> Sequence[float]:
        if not self.odds_on:
            return ()
        from lcr.analysis.live import live_odds

        return live_odds(game.rules, game.position).win

    def _help(self) -> RenderableType:
        table = screen.grid("Type", "For", left=2)
        for row in _HELP.items():
            table.add_row(*row)
        return table

    def _undo(self) -> str:
        self._game.undo()
        return "Taken back."

    def _odds(self) -> None:
        if not self.odds_on:
            screen.tell("Working out the odds. The very first time, this takes a while...", "dim")
        self.odds_on = not self.odds_on

    def _hint(self) -> str:
        game = self._game
        if not game.pending:
            raise LCRError("A hint is for a Wild choice, and none is waiting.")
        screen.tell("Thinking...", "dim")
        from lcr.analysis.wild.advice import hint

        advice = hint(game.rules, game.pending)
        worth = sorted(advice.worth.items(), key=lambda item: -item[1])[:5]
        named = (f"{face_name(name_choice(c, game.players))} {chance:.1%}" for c, chance in worth)
        close = "" if advice.clear else " The best two are too close to tell apart."
        others = f"take from the {advice.policy}" if game.rules.takes else "play automatically"
        return f"Your chance after each choice, if the others {others}: {', '.join(named)}.{close}"

    def _auto(self) -> None:
        self._game.play()

    def _score(self) -> RenderableType:
        return report.summary(self.night)

    def _rules(self, preset: str) -> RenderableType:
        if not preset:
            return report.rule_sheet(self._game.rules if self.night.in_play else self.night.rules)
        self.night.change(rules=preset)
        return f"The next game has {title(self.night.rules)}. {self._cost()}"

    def _join(self, name: str) -> str:
        if self.night.stake and not ask.adults(self.adults):
            raise LCRError("This night has a stake: type `stake none` first, so that all can play.")
        return f"{self.night.join(name)} joins. {self._seats('')}"

    def _leave(self, name: str) -> str:
        self.night.leave(name)
        rolls_on = "The seat rolls by itself until this game ends. " * self.night.in_play
        return rolls_on + self._seats("")

    def _seats(self, order: str) -> str:
        if order:
            names = ask.split_names(order)
            self.night.reseat(names if len(names) > 1 else order.split())
        if not self.night.players:
            return "Nobody is seated for the next game."
        how = "" if order else " (To change it: seats NAME, NAME, ...)"
        return f"Next game, going left: {listed(self.night.players)}.{how}"

    def _stake(self, amount: str) -> str:
        stake = None if amount.lower() in _NONE else read_money(amount)
        if stake and not self.night.stake and not ask.adults(self.adults):
            return ask.CHIPS_ONLY
        self.night.change(stake=stake)
        return self._cost() or "The next game is for chips only."

    def _limit(self, amount: str) -> str:
        self.night.change(limit=None if amount.lower() in _NONE else amount)
        return f"The loss limit is {self.night.limit or 'off'}."

    def _cost(self) -> str:
        return f"Each pays {self.night.ante} a game." if self.night.ante else ""

    def _check(self) -> str:
        return (
            f"{commitment_line(self._game.commitment)}\n"
            "Note it down. After the game, `receipt FILE` reveals the dice behind it."
        )

    def _cut(self, text: str) -> str:
        self._game.cut(text)
        return f"The dice are cut.\n{commitment_line(self._game.commitment)}"

    def _receipt(self, file: str) -> str:
        path = from_home(file.strip("\"'"))
        check_writable(path)
        return write_receipt(self._game.receipt(), path)

    def _abandon(self) -> None:
        if self._game.over or ask.yes("Give up this game?"):
            self._game.abandon()

    def _finish(self) -> None:
        if not self.night.in_play or ask.yes("Give up this game and end the night?"):
            self.night.close()
            raise Stop

    def _quit(self) -> None:
        raise Stop
