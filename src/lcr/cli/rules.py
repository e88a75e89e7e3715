"""`lcr rules`: any rule set in a screenful."""

from lcr.cli import options, screen


def command(
    rules: options.Preset = None,
    chips: options.Chips = None,
    faces: options.Faces = None,
    policy: options.Policy = None,
    three_wilds: options.ThreeWilds = None,
    ending: options.Ending = None,
) -> None:
    """Explain the rules, with the chart for ordinary dice."""
    from lcr.cli.report import rule_sheet

    screen.show(rule_sheet(options.read_rules(rules, chips, faces, policy, three_wilds, ending)))
