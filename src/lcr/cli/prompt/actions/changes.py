"""Reading what follows `chips`, `rules` and `cash` at the prompt."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from lcr.core.errors import LCRError
from lcr.core.rules.declaration import Rule
from lcr.core.rules.ruleset import HOUSE_RULES, PRESETS, Rules, overridden
from lcr.core.wording.english import listed, shown

_COUNT = r"\d{1,4}(?!\d)"
_GAP = r"[\s,;、]"
_IN_SEAT_ORDER = re.compile(rf"((?:{_GAP}*+{_COUNT})++)(?:{_GAP}+turn\s+(.+))?{_GAP}*", re.I)
_BY_NAME = re.compile(rf"(.+?)[\s:=]++({_COUNT})")
_SWITCH = dict.fromkeys(("on", "yes", "true"), True) | dict.fromkeys(("off", "no", "false"), False)
_RULES = {rule.name.replace("_", "-"): rule for rule in HOUSE_RULES}


def read_chips(typed: str, players: Sequence[str]) -> tuple[list[int] | dict[str, int], str | None]:
    """`3 1 0 2` in seat order or `Ann 3, Cy 0` by name, and whose turn follows, if that is said."""
    typed = unicodedata.normalize("NFC", typed).replace("，", ",")
    if in_order := _IN_SEAT_ORDER.fullmatch(typed):
        return [int(held) for held in re.findall(r"\d+", in_order[1])], in_order[2]
    parts = [part.strip() for part in re.split("[,;、]", typed) if part.strip()]
    turn = None
    if parts and parts[-1].lower().startswith("turn "):
        turn = parts.pop()[len("turn ") :]
    pairs = [pair for part in parts if (pair := _BY_NAME.fullmatch(part))]
    if not pairs or len(pairs) < len(parts):
        raise LCRError(
            f"Type all {len(players)} players' chips in seat order, from {players[0]}, or only "
            f"those that differ, as in: chips {players[0]} 2, {players[1]} 4"
        )
    named = {pair[1]: int(pair[2]) for pair in pairs}
    if len(named) < len(pairs):
        raise LCRError("A correction names each player once at most.")
    return named, turn


def read_switch(typed: str, what: str) -> bool:
    if typed.lower() not in _SWITCH:
        raise LCRError(f"Type {what} on or {what} off, not '{shown(typed)}'.")
    return _SWITCH[typed.lower()]


def read_rules(typed: str, current: Rules) -> Rules:
    """A preset, changes to the current rules, or both: `wild --chips 5`, or `chips 5`."""
    if typed.lower() in PRESETS:  # knockout is a preset as well as a switch
        return Rules.preset(typed)
    words = typed.replace("=", " ").split()
    first_change = next((at for at, word in enumerate(words) if _rule(word)), len(words))
    preset, words = " ".join(words[:first_change]), words[first_change:]
    changes: dict[str, Any] = {}
    while words:
        word = words.pop(0)
        if not (rule := _rule(word)):
            raise LCRError(f"'{shown(word)}' is not a rule: choose {listed(_RULES, 'or')}.")
        changes[rule.name] = _value(rule, words)
    return overridden(preset or current, changes)


def _rule(word: str) -> Rule | None:
    return _RULES.get(word.lower().lstrip("-").replace("_", "-"))


def _value(rule: Rule, words: list[str]) -> object:
    """Takes it from the front of `words`."""
    if rule.kind == "switch":
        return _SWITCH[words.pop(0).lower()] if words and words[0].lower() in _SWITCH else True
    if not words:
        name = rule.name.replace("_", "-")
        raise LCRError(f"Give {name} a value, as in: rules {name} {rule.default}")
    word = words.pop(0)
    return int(word) if rule.kind == "number" and re.fullmatch(_COUNT, word) else word
