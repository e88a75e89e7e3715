"""`lcr advise`: how to play a W, and what each choice is worth."""

from typing import Annotated

from typer import Option

from lcr.cli.commands import options
from lcr.cli.commands.rule_flags import RuleFlags, with_rule_flags
from lcr.cli.render import screen
from lcr.core.errors import LCRError


@with_rule_flags(preset="wild")
def command(
    *,
    players: options.Players = None,
    position: Annotated[
        str | None,
        Option("--position", metavar="3,1,0,2", help="Chips by seat, before the roll."),
    ] = None,
    turn: Annotated[int, Option("--turn", metavar="SEAT", help="Who rolls there.")] = 1,
    pot: Annotated[int, Option("--pot", metavar="N", help="The chips in the pot there.")] = 0,
    roll: Annotated[
        str | None,
        Option("--roll", metavar="WL.", help="What was rolled. Without it: what skill is worth."),
    ] = None,
    rule_flags: RuleFlags,
    method: Annotated[
        str, Option("--method", metavar="METHOD", help="auto, exact or simulate.")
    ] = "auto",
    games: Annotated[
        int | None, Option("--games", metavar="N", help="Simulate this many games a choice.")
    ] = None,
    seed: options.Seed = None,
    json: options.Json = False,
) -> None:
    from lcr.analysis.question import ask
    from lcr.analysis.wild import advice
    from lcr.cli.render import advice_report
    from lcr.cli.render.progress import working

    options.one_of(players=players, position=position)
    rules = rule_flags.read()
    if "W" not in rules.faces:
        raise LCRError("These rules leave nothing to choose: use --rules wild or wild-assign.")
    question = ask(players=players, position=position, turn=turn, pot=pot, rules=rules)
    if question.position.turn is None:
        raise LCRError("This game is over, so give a position where two seats have chips.")
    method = method.lower()
    advice.check(method, games, seed)

    if roll is None:
        if method == "simulate" or games is not None:
            raise LCRError("A simulation compares the choices of one roll, so give a --roll.")
        with working("Working out the best play") as progress:
            skill = advice.skill(question, progress)
        if json:
            screen.show_json(advice_report.skill_as_json(question, skill))
        else:
            advice_report.show_skill(question, skill)
        return

    seats = advice_report.Seats.of(question)
    move = seats.play(roll)
    with working("Weighing the choices") as progress:
        advised = advice.advise(rules, move, method, games=games, seed=seed, progress=progress)
    if json:
        screen.show_json(advice_report.as_json(move, advised))
    else:
        advice_report.show(seats, move, advised)
