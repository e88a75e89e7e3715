import numba
import numpy as np
import scipy
from numpy.random import SFC64, SeedSequence

from lcr.analysis.methods import transition
from lcr.analysis.methods.compiling.vector import load, store
from lcr.analysis.methods.simulate.lanes import chance


def test_every_roll_of_three_dice_is_as_likely():
    @numba.njit
    def fill(seed, rolls, out):
        state = chance.seeded(seed)
        for i in range(0, len(out), 32):
            drawn, state = chance.fractions(state, rolls, 65536 % rolls)
            store(out, i, drawn)

    out, rolls = np.empty(32 * 200_000, np.uint16), 19**3
    fill(SeedSequence(1).generate_state(32, np.uint64), rolls, out)
    kept = np.unique(out).astype(int)  # each value has been drawn about 100 times
    assert set(np.bincount(kept * rolls >> 16)) == {65536 // rolls}


def test_the_generators_are_numpys_sfc64():
    @numba.njit
    def fill(seed, out):
        state = chance.seeded(seed)
        for i in range(0, len(out), 8):
            words, state = chance.sfc64(state)
            store(out, i, words)

    generators, out = [SFC64(lane) for lane in range(8)], np.empty(80, np.uint64)
    states = [generator.state["state"]["state"] for generator in generators]
    fill(np.transpose(states).flatten(), out)
    expected = np.array([generator.random_raw(10) for generator in generators])
    assert (expected == out.reshape(10, 8).T).all()
    draw = numba.njit(lambda state: transition.below(state, 1 << 16)[0])
    assert [draw(states[0]) for _ in range(10)] == (expected[0] >> 48).tolist()


def test_a_draw_is_fair_below_each_lanes_own_bound():
    """Unless more bits were read, some draws below 40,000 would be twice as likely as others."""

    @numba.njit
    def fill(seed, bounds, out):
        state = chance.seeded(seed)
        for i in range(0, len(out), 32):
            drawn, state = chance.below(state, load(bounds, 0, 32))
            store(out, i, drawn)

    bounds = np.array([1, 2, 54, 255, 1000, 26_000, 40_000, 65_535] * 4, np.uint16)
    out = np.empty((250_000, 32), np.uint16)
    fill(SeedSequence(1).generate_state(32, np.uint64), bounds, out.ravel())
    for lane, bound in enumerate(bounds[:8].tolist()):
        counts = np.bincount(out[:, lane::8].ravel(), minlength=bound)
        assert len(counts) == bound
        assert bound == 1 or scipy.stats.chisquare(counts).pvalue > 1e-4
