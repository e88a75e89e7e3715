"""A night at the prompt: show the table, ask, act."""

from rich.console import RenderableType
from rich.panel import Panel
from rich.text import Text

from lcr.cli import ask, felt, report, screen
from lcr.cli.receipts import commitment_line
from lcr.cli.requests import Requests, Stop
from lcr.core.errors import LCRError
from lcr.core.game import Game
from lcr.core.night import Night
from lcr.core.text import count, shown
from lcr.store.database import StoreError

_RECENT = 3  # rolls kept under the table
_MENU = 5  # Wild options listed in the prompt; the table numbers them all


class Sitting:
    def __init__(self, night: Night, real_dice: bool, games: int | None, commitments: bool) -> None:
        self.night, self.real_dice, self.games = night, real_dice, games
        self.commitments = commitments
        self.requests = Requests(night)
        self.console = screen.console(stderr=True)
        self._drawn: tuple[int, bool] | None = None  # what the screen shows

    def run(self) -> None:
        """Return when the night is closed, or put aside."""
        if not self.night.games:
            self.night.deal()
        while not self.night.closed:
            game = self.night.games[-1]
            self._roll_for_leavers(game)
            self._draw(game)
            if game.over and self._enough and not game.can_undo:
                self.night.close()
                return
            try:
                self._act(game, ask.line(self._prompt(game)))
            except EOFError:
                screen.tell()
                if game.over and (self._enough or not self.games):
                    self.night.close()
                return
            except Stop:
                return
            except StoreError:
                raise
            except LCRError as error:
                screen.tell(str(error), "red")

    @property
    def _enough(self) -> bool:
        """Whether the games that were asked for have been played."""
        return self.games is not None and self.night.dealt >= self.games

    def _roll_for_leavers(self, game: Game) -> None:
        while not game.over and game.turn not in self.night.players:
            game.step()

    def _prompt(self, game: Game) -> str:
        if game.over:
            if self._enough:
                return "That was the last game. Enter to finish, or undo:"
            if not self.night.can_deal:
                return "Too few are left for another game. Enter to finish, or join NAME:"
            return "Play again? [Y/n]"
        if game.options:
            if not game.rules.takes:
                return f"{game.turn}, name the W as L, C, R or dot:"
            menu = ", ".join(f"{n} {name}" for n, name in enumerate(game.options, 1))
            how = menu if len(game.options) <= _MENU else "Type their name or number"
            return f"{game.turn}, take a chip from whom? {how}:"
        verb, pieces = ("draw", ("card", "cards")) if game.rules.deck else ("roll", ("die", "dice"))
        how = "What came up?" if self.real_dice else f"Enter to {verb}:"
        return f"{game.turn} {verb}s {count(game.dice, *pieces)}. {how}"

    def _act(self, game: Game, typed: str) -> None:
        is_name = typed.casefold() in map(str.casefold, game.options)
        if not is_name and (answer := self.requests.handle(typed)) is not None:
            self._draw(game)
            if answer:
                screen.tell(answer)
        elif game.over:
            self._after_game(typed.lower())
        elif game.options:
            numbered = {str(n): name for n, name in enumerate(game.options, 1) if game.rules.takes}
            if not typed:
                raise LCRError("The W needs a choice: type one, or hint for advice.")
            game.choose(typed if is_name else numbered.get(typed, typed))
        elif self.real_dice:
            game.roll(typed, ask=True)
        elif typed:
            raise LCRError(f"'{shown(typed)}' is not a command: press Enter, or type help.")
        else:
            game.roll(ask=True)

    def _after_game(self, typed: str) -> None:
        last = self._enough or not self.night.can_deal
        if typed in ask.NO or (last and not typed):
            self.night.close()
        elif typed in ask.YES or not typed:
            self.night.deal()
        else:
            raise LCRError("Answer y or n, or type help for joining, leaving and more.")

    def _draw(self, game: Game) -> None:
        """Only when something has changed, so that a message stays in view until then."""
        state = (len(self.night.events), self.requests.odds_on)
        if state == self._drawn:
            return
        self._drawn = state
        if not ask.at_terminal():  # rolls from a pipe: a transcript, not a screen for each
            if game.moves:
                screen.tell(report.roll_line(game, game.moves[-1]))
            if game.over:
                screen.tell(report.result(game, self.night.prize))
            return
        parts = self._result(game) if game.over else self._play(game)
        with self.console:  # one write, so that it does not flicker
            self.console.clear()
            screen.tell(report.heading(game), "bold")
            for part in parts:
                screen.tell(part)

    def _play(self, game: Game) -> list[RenderableType]:
        chances = self.requests.chances(game)
        parts = [felt.draw(game, self.console.width, chances, self.night.carried)]
        roomy = len(game.players) < 20
        parts += [""] * roomy + self._recent(game, _RECENT + roomy)
        if not game.moves:
            example = "Type faces or pips: L C dot, or 4 5 2. " * self.real_dice
            parts.append(Text(f"{example}Type help for undo, odds and more.", "dim"))
            if self.commitments:
                parts.append(Text(commitment_line(game.commitment), "dim"))
        return parts + [""] * roomy

    def _result(self, game: Game) -> list[RenderableType]:
        star = screen.glyph("★", "*")
        news = report.result(game, self.night.prize)
        banner = Text(f"{star}  {news}  {star}" if game.winner else news, "bold", justify="center")
        width = min(self.console.width, 80)
        parts: list[RenderableType] = [
            *self._recent(game, _RECENT),
            Panel(banner, border_style="yellow", padding=1, width=width),
            report.standings(self.night, most=max(self.console.height - 16, 4)),
        ]
        if carried := self.night.carried:
            parts.append(f"\n{count(carried, 'chip')} are carried to the next winner.")
        if notice := report.sitting_out(self.night):
            parts.append(f"\n{notice}")
        return [*parts, Text("\nBetween games: join NAME, leave NAME, seats, or help.", "dim")]

    def _recent(self, game: Game, most: int) -> list[RenderableType]:
        lines = [report.roll_line(game, move) for move in game.moves[-most:]]
        for older in lines[:-1]:
            older.stylize("dim")
        # Blank lines hold the prompt in one place from the first roll on.
        return [*[""] * (most - len(lines) if lines and not game.over else 0), *lines]
