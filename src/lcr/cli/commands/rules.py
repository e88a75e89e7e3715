"""`lcr rules`: any rule set in a screenful."""

from lcr.cli.commands import options
from lcr.cli.render import screen


def command(
    rules: options.Preset = None,
    chips: options.Chips = None,
    faces: options.Faces = None,
    policy: options.Policy = None,
    three_wilds: options.ThreeWilds = None,
    ending: options.Ending = None,
) -> None:
    """Explain the rules, with the chart for ordinary dice."""
    from lcr.cli.render.report import rule_sheet

    screen.show(rule_sheet(options.read_rules(rules, chips, faces, policy, three_wilds, ending)))
