"""`--rules`, and a flag for each house rule, made from what `Rules` declares."""

from collections.abc import Callable, Mapping
from functools import wraps
from inspect import Parameter, signature
from typing import Annotated, Any, NamedTuple

from typer import Option

from lcr.cli.commands.options import one_number
from lcr.core.rules.declaration import Rule
from lcr.core.rules.ruleset import HOUSE_RULES, PRESETS, Rules, overridden
from lcr.core.wording.english import listed

Command = Callable[..., None]
_MAX_METAVAR = 16  # characters; a longer one would push every flag's help to the right


class RuleFlags(NamedTuple):
    """What was typed. None is a flag that was left out."""

    preset: str | None
    house_rules: Mapping[str, Any]

    @property
    def given(self) -> bool:
        return any(value is not None for value in (self.preset, *self.house_rules.values()))

    def read(self) -> Rules:
        return overridden(self.preset, self.house_rules)


def with_rule_flags(preset: str | None = None) -> Callable[[Command], Command]:
    """Show Typer the flags in place of a command's keyword-only parameter `rule_flags`."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def with_flags(**values: Any) -> None:
            house_rules = {rule.name: values.pop(rule.name) for rule in HOUSE_RULES}
            rule_flags = RuleFlags(values.pop("preset"), house_rules)
            command(**values, rule_flags=rule_flags)

        parameters = list(signature(command).parameters.values())
        place = [parameter.name for parameter in parameters].index("rule_flags")
        parameters[place : place + 1] = [_preset_flag(preset), *map(_flag, HOUSE_RULES)]
        with_flags.__signature__ = signature(command).replace(parameters=parameters)  # type: ignore[attr-defined]
        with_flags.__annotations__ = {each.name: each.annotation for each in parameters}
        return with_flags

    return decorate


def _preset_flag(default: str | None) -> Parameter:
    option = Option("--rules", metavar="PRESET", help=f"{', '.join(PRESETS)}.")
    return _parameter("preset", str, option, default)


def _flag(rule: Rule) -> Parameter:
    name = rule.name.replace("_", "-")
    flag, metavar, text = f"--{name}", rule.placeholder or name.upper(), rule.help
    match rule.kind:
        case "switch":
            flag = f"{flag}/--no-{name}" if rule.default else flag
            return _parameter(rule.name, bool, Option(flag, help=text))
        case "number":
            option = Option(flag, metavar="N", parser=one_number, help=text)
            return _parameter(rule.name, int, option)
        case "choice" if len("|".join(rule.choices)) <= _MAX_METAVAR:
            metavar = "|".join(rule.choices)
        case "choice":
            text = f"{listed(rule.choices, 'or')}. {text}"
    return _parameter(rule.name, str, Option(flag, metavar=metavar, help=text))


def _parameter(name: str, kind: Any, option: object, default: str | None = None) -> Parameter:
    annotation: Any = Annotated[kind | None, option]
    return Parameter(name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)
