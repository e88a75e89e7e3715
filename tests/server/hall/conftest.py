import pytest

from tests.server.hall.rig import open_hall
from tests.server.rig import PublicRig, Rig


@pytest.fixture(params=[Rig, PublicRig])
def new_rig(request):
    return request.param


@pytest.fixture
def host(rig):
    """Of three tables of four, with real dice."""
    return open_hall(rig, names=[*"ABCDEFGHIJKL"], size=4, real_dice=True)
