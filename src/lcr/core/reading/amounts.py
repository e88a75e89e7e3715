"""Amounts as people type them."""

import re
import unicodedata
from decimal import Decimal

from lcr.core.errors import LCRError
from lcr.core.money import Money
from lcr.core.wording.english import shown
from lcr.core.wording.message import any_of, say

MAX_AMOUNT = 1_000_000
ADULTS = say("Is everyone here an adult (18+, or the legal age where you are)?")
HELP = say("If gambling stops being fun, gamblingtherapy.org gives free, private help.")

_CURRENCIES = {
    **dict.fromkeys(["usd", "us$", "dollar", "dollars", "buck", "bucks"], "$"),
    **dict.fromkeys(["eur", "euro", "euros"], "€"),
    **dict.fromkeys(["gbp", "pound", "pounds", "quid"], "£"),
    **dict.fromkeys(["jpy", "yen", "円"], "¥"),
    **{name.lower(): name for name in ["kr", "zł", "Kč", "Ft", "Rs", "R$", "C$", "A$"]},
    **{code.lower(): code for code in ["AUD", "CAD", "CHF", "DKK", "INR", "NOK", "PLN", "SEK"]},
}
_HUNDREDTHS = dict.fromkeys(["c", "ct", "cent", "cents"], "") | {"¢": "$", "p": "£", "pence": "£"}
_WHOLE_ONLY = ("¥", "₩")
_AMOUNT = re.compile(r"([^\d.,]*)([.,]?\d[\d.,' ]*)([^\d]*)")


Amount = str | int | float | Decimal | Money


def read_money(amount: Amount) -> Money:
    """Read `$1`, `0.25`, `0,25 €` or `25c`; refuse what could mean two things."""
    if isinstance(amount, Money):
        return amount
    typed = shown(amount)
    text = unicodedata.normalize("NFKC", str(amount)[:41]).strip().lower().replace("’", "'")
    if text.startswith(("-", "−", "(")) or re.match(r"\D{1,3}-", text):
        raise LCRError(say("An amount must be more than zero, not {typed}.", typed=typed))
    parts = (
        _AMOUNT.fullmatch(re.sub(r"[.,]-(?! ?\d)|(?<=rs|kr)\.", "", text))
        if len(text) <= 40
        else None
    )
    units = [unit.strip(" .") for unit in (parts[1], parts[3]) if unit.strip()] if parts else []
    unit = units[0] if units else ""
    is_symbol = len(unit) == 1 and unicodedata.category(unit) == "Sc"
    known = not unit or is_symbol or unit in _CURRENCIES or unit in _HUNDREDTHS
    digits = _plain_digits(parts[2].strip(), typed) if parts and known and len(units) < 2 else None
    if digits is None:
        raise LCRError(
            say("'{typed}' is not an amount: write it like 0.25, $1 or 25c.", typed=typed)
        )

    cents = Decimal(digits) * (1 if unit in _HUNDREDTHS else 100)
    currency = _HUNDREDTHS.get(unit, _CURRENCIES.get(unit, unit))
    if not 0 < cents <= MAX_AMOUNT * 100:
        raise LCRError(
            say("An amount must be more than zero and at most a million, not {typed}.", typed=typed)
        )
    if cents % (100 if currency in _WHOLE_ONLY else 1):
        raise LCRError(say("{typed} is finer than the smallest coin: round it.", typed=typed))
    return Money(int(cents), currency)


def read_stakes(
    stake: Amount | None, limit: Amount | None, chips: int, currency: str | None = None
) -> tuple[Money | None, Money | None]:
    """A chip's value and the loss limit, in one currency: the night's, if it has one already."""
    if stake is None:
        if limit is not None:
            raise LCRError(say("A loss limit needs a stake: set the value of a chip too."))
        return None, None
    stake, limit = read_money(stake), None if limit is None else read_money(limit)
    named = sorted({currency or "", stake.currency, limit.currency if limit else ""} - {""})
    if currency == "" and set(named) & set(_WHOLE_ONLY):
        raise LCRError(
            say("A night has one currency, and this one has cents: leave the symbol out.")
        )
    if len(named) > 1:
        raise LCRError(
            say("A night has one currency, so choose {currencies}.", currencies=any_of(named))
        )
    # Reading them again holds a bare number to the smallest coin of the currency that it takes on.
    stake = read_money(str(Money(stake.cents, "".join(named))))
    limit = limit and read_money(str(Money(limit.cents, stake.currency)))
    if limit and limit.cents < stake.cents * chips:
        raise LCRError(
            say(
                "One game costs {cost}, which is over the loss limit of {limit}: raise the "
                "limit or lower the stake.",
                cost=stake.times(chips),
                limit=limit,
            )
        )
    return stake, limit


def _plain_digits(text: str, typed: str) -> str | None:
    """The number with a decimal point and no grouping, or None if it is no number."""
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text):
        whole, part = re.split("[.,]", text)
        small = f"{whole}.{part.rstrip('0'):0<2}"
        raise LCRError(
            say(
                "{typed} could mean {large} or {small}: write one of those.",
                typed=typed,
                large=whole + part,
                small=small,
            )
        )
    if plain := re.fullmatch(r"(\d*)(?:[.,](\d*))?", text):
        return f"{plain[1] or 0}.{plain[2] or 0}"
    grouped = re.fullmatch(r"(\d{1,3}([.,' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d{1,2}))?", text)
    return f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}" if grouped else None
