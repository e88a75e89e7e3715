"""`lcr table`: every seat's chance and the game's length, for 3 to 12 players at once."""

from lcr.cli.commands import options
from lcr.cli.commands.rule_flags import RuleFlags, with_rule_flags
from lcr.cli.render import screen


@with_rule_flags()
def command(
    *,
    rule_flags: RuleFlags,
    json: options.Json = False,
    csv: options.Csv = False,
    plot: options.Plot = None,
) -> None:
    from lcr.analysis.seats.by_size import table
    from lcr.analysis.seats.shipped import PLAYERS
    from lcr.cli.render import seats_report
    from lcr.cli.render.progress import working

    options.one_of(json=json, csv=csv)
    rules = rule_flags.read()
    if plot:
        from lcr.analysis.present import heat_map, plots

        plots.check_path(plot)

    with working("Working out the table") as progress:
        rows = table(rules, progress)
    if (most := len(rows[-1].win)) < PLAYERS[-1]:
        screen.tell(
            f"The table stops at {most} players: with more, three Ws put the pot back so often "
            "that the game would practically never end."
        )

    if json:
        screen.show_json(seats_report.as_json(rows))
    elif csv:
        screen.show_csv(seats_report.as_csv(rows))
    else:
        seats_report.show(rules, rows)
    if plot:
        plots.save(heat_map.draw(rules, rows), plot)
