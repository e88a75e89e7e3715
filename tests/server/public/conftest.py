import pytest

from lcr.server.public import venue
from lcr.server.worker import Worker
from tests.server.rig import PublicRig


@pytest.fixture
def new_rig(monkeypatch):
    monkeypatch.setattr(venue, "ProcessWorker", Worker)  # or each test would load numba afresh
    return PublicRig
