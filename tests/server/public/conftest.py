import pytest

from tests.server.rig import PublicRig


@pytest.fixture
def new_rig():
    return PublicRig
