"""An amount of money, in whole hundredths."""

from decimal import Decimal
from typing import NamedTuple


class Money(NamedTuple):
    cents: int
    currency: str = ""

    @property
    def decimal(self) -> Decimal:
        return Decimal(f"{self.cents}e-2")

    def times(self, number: int) -> "Money":
        return Money(self.cents * number, self.currency)

    def __str__(self) -> str:
        whole, cents = divmod(abs(self.cents), 100)
        digits = f"{whole}.{cents:02}" if cents or not self.currency else str(whole)
        text = f"{digits} {self.currency}" if self.currency.isalpha() else self.currency + digits
        return f"-{text}" if self.cents < 0 else text
