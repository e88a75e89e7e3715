"""`lcr table`: every seat's chance and the game's length, for 3 to 12 players at once."""

from lcr.cli.commands import options
from lcr.cli.render import screen


def command(
    rules: options.Preset = None,
    chips: options.Chips = None,
    faces: options.Faces = None,
    policy: options.Policy = None,
    three_wilds: options.ThreeWilds = None,
    ending: options.Ending = None,
    json: options.Json = False,
    csv: options.Csv = False,
    plot: options.Plot = None,
) -> None:
    """Show every seat's chance, for 3 to 12 players."""
    from lcr.analysis.seats.by_size import table
    from lcr.analysis.seats.shipped import PLAYERS
    from lcr.cli.render import seats_report
    from lcr.cli.render.progress import working

    options.one_of(json=json, csv=csv)
    rule_set = options.read_rules(rules, chips, faces, policy, three_wilds, ending)
    if plot:
        from lcr.analysis.present import heat_map, plots

        plots.check_path(plot)

    with working("Working out the table") as progress:
        rows = table(rule_set, progress)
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
        seats_report.show(rule_set, rows)
    if plot:
        plots.save(heat_map.draw(rule_set, rows), plot)
