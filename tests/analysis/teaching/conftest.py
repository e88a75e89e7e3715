import pytest

from lcr.analysis.teaching import luck
from lcr.analysis.teaching.surprise import count_row


@pytest.fixture
def rows_counted_once(monkeypatch):
    """Among thousands of drawn tables, the same few rows come up again and again."""
    counted = {}

    def count_row_once(row, name, seen, batches):
        alike = [(it.trials, *it.chances.items(), it.simulated_from) for it in batches]
        if (key := (row, name, seen, *alike)) not in counted:
            counted[key] = count_row(row, name, seen, batches)
        return counted[key]

    monkeypatch.setattr(luck, "count_row", count_row_once)
