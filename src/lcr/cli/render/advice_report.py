"""Advice as a page for the terminal, and as JSON. Seats count from 1 in both."""

import re
from dataclasses import dataclass
from typing import Any, Self

from lcr.analysis.precision import decimals, points
from lcr.analysis.present.findings import headline
from lcr.analysis.question import Question
from lcr.analysis.wild.advice import Advice, Skill
from lcr.cli.render import screen
from lcr.core.reading.notation import read_roll
from lcr.core.rules.move import Choice, Move, Position, resolve
from lcr.core.rules.ruleset import Rules
from lcr.core.wording.english import count, listed
from lcr.core.wording.narration import describe

HABITS = {
    "richest": "take from the richest opponent",
    "poorest": "take from the poorest opponent who has a chip",
    "dot": "name each W a dot, unless a C would win",
}


@dataclass
class Seats:
    """A table whose players are known by their seats, for a roll to be read against."""

    rules: Rules
    players: tuple[str, ...]
    position: Position

    @classmethod
    def of(cls, question: Question) -> Self:
        names = tuple(f"Seat {seat + 1}" for seat in range(question.seats))
        return cls(question.rules, names, question.position)

    def play(self, roll: str) -> Move:
        """The roll, as far as it has been decided: "W>2 W." has taken one chip from seat 2."""
        written = read_roll(re.sub(r">\s*(\d+)", r">seat \1 ", roll), self)
        return resolve(self.rules, self.position, *written)


def show(seats: Seats, move: Move, advice: Advice) -> None:
    takes, roller = seats.rules.takes, seats.players[move.roller]
    places = decimals(100 * advice.error, 2 if advice.games is None else 4)

    def name(choice: Choice) -> str:
        return seats.players[choice] if isinstance(choice, int) else choice.replace(".", "dot")

    grid = screen.grid(
        *(("Take from", "Holds") if takes else ("Name it",)),
        f"Chance for {roller}",
        "Points behind",
    )
    for choice, worth in sorted(advice.worth.items(), key=lambda item: -item[1]):
        behind = 100 * (advice.worth[advice.best] - worth)
        grid.add_row(
            name(choice),
            *([f"{move.after.chips[choice]:,}"] if isinstance(choice, int) else []),
            f"{worth:.{places}%}",
            "" if choice == advice.best else f"{behind:z.{places}f}",
            style="bold" if choice == advice.best else None,
        )
    screen.show(f"{describe(move, seats.players)}.", "bold")
    screen.show()
    screen.show(grid)
    screen.show()

    verdict = f"{'Take from' if takes else 'Name it'} {name(advice.best)}"
    rivals = listed(map(name, advice.rivals), "or") if advice.rivals else ""
    if advice.clear:
        screen.show(f"{verdict}.")
    elif advice.games is None:
        screen.show(f"{verdict}, though {rivals} is just as good.")
    else:
        some = rivals if len(advice.rivals) <= 4 else f"{len(advice.rivals)} other seats"
        screen.show(
            f"{name(advice.best).capitalize()} leads, but cannot be told from {some}: "
            "more --games may settle it."
        )
    if move.faces.count("W") - len(move.choices) > 1:
        made = (*move.choices, advice.best)
        so_far = " ".join(f"W>{name(choice).removeprefix('Seat ')}" for choice in made)
        rest = move.faces.replace("W", "", len(made))
        screen.show(f'For the next W, ask again with --roll "{so_far} {rest}".')
    habit = HABITS[advice.policy]
    if advice.games is None:
        method = f"Exact, if {roller} goes on playing best and the others {habit}."
    else:
        method = (
            f"Simulated: {count(advice.games, 'game')} a choice with seed {advice.seed}, each "
            f"chance within {points(advice.error)} points (95% interval). After this choice, all "
            f"seats {habit}."
        )
    screen.show(method, "dim")


def as_json(move: Move, advice: Advice) -> dict[str, Any]:
    def name(choice: Choice) -> Choice:
        return choice + 1 if isinstance(choice, int) else choice

    simulated = {"games": advice.games, "seed": advice.seed} if advice.games else {}
    return {
        "seat": move.roller + 1,
        "best": name(advice.best),
        "clear": advice.clear,
        "choices": [{"choice": name(choice), "win": win} for choice, win in advice.worth.items()],
        "method": advice.method,
        "error": advice.error,
        "policy": advice.policy,
    } | simulated


def show_skill(question: Question, skill: Skill) -> None:
    grid = screen.grid(f"Seat {skill.seat + 1}", "Chance")
    grid.add_row("Playing best", f"{skill.best:.2%}")
    grid.add_row("Playing as the others do", f"{skill.usual:.2%}")
    screen.show(headline(question), "bold")
    screen.show()
    screen.show(grid)
    screen.show()
    gain = 100 * (skill.best - skill.usual)
    screen.show(f"The best play gains {gain:z.2f} points. Give a --roll to see what to do with it.")
    screen.show(f"Exact, if the others {HABITS[question.policy or 'dot']}.", "dim")


def skill_as_json(question: Question, skill: Skill) -> dict[str, Any]:
    return {
        "seat": skill.seat + 1,
        "best_reply": skill.best,
        "by_policy": skill.usual,
        "method": "exact",
        "error": skill.error,
        "policy": question.policy,
    }
