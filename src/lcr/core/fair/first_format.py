"""What a reader of receipt format 1 takes for a name, a stake or rules. These never change."""

import unicodedata

from lcr.core.money import Money
from lcr.core.rules.ruleset import Rules

_CURRENCIES = (
    *("", "kr", "zł", "Kč", "Ft", "Rs", "R$", "C$", "A$"),
    *("AUD", "CAD", "CHF", "DKK", "INR", "NOK", "PLN", "SEK"),
)


def takes_name(name: str) -> bool:
    return len(name) <= 24 and any(unicodedata.category(point)[0] in "LNPS" for point in name)


def takes_stake(stake: Money) -> bool:
    is_sign = len(stake.currency) == 1
    return (is_sign or stake.currency in _CURRENCIES) and stake.cents <= 100_000_000


def takes_rules(rules: Rules) -> bool:
    return not any(r.name in rules.changes for r in rules.declared() if not r.always_written)
