from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from lcr.core.night.settle import settle


def most_groups(balances):
    """By brute force: the most zero-sum groups that the balances split into."""
    if not balances:
        return 0
    first, *rest = balances
    picks = (p for size in range(len(rest) + 1) for p in combinations(range(len(rest)), size))
    return 1 + max(
        most_groups([b for i, b in enumerate(rest) if i not in pick])
        for pick in picks
        if first + sum(rest[i] for i in pick) == 0
    )


def settled(balances):
    cents = {str(n): balance for n, balance in enumerate(balances)}
    payments = settle(cents)
    for payment in payments:
        assert payment.amount > 0
        cents[payment.from_] += payment.money.cents
        cents[payment.to] -= payment.money.cents
    assert not any(cents.values())
    return len(payments)


@given(st.lists(st.integers(-9, 9), max_size=8))
def test_the_fewest_payments(some):
    balances = [b for b in (*some, -sum(some)) if b]
    assert settled(balances) == len(balances) - most_groups(balances)


def test_fewer_payments_than_largest_first():
    assert settled([-9, -8, 5, 4, 6, 2]) == 4


def test_a_big_table_settles_too():
    assert settled([*range(-49, 0), sum(range(50))]) == 49
