import pytest

from lcr.core.rules.ruleset import PRESETS


@pytest.mark.parametrize("preset", PRESETS)
def test_the_rules_fit_a_screen(run, preset):
    out = run("rules", "--rules", preset).out
    assert len(out.splitlines()) <= 23
    assert ("ordinary die" in out) == ("cards" not in preset)
    assert ("faster" in out) == (preset == "cards-retail")


def test_the_pips_chart_follows_the_die(run):
    rows = [line.split()[:4] for line in run("rules", "--faces", "L.R.C.").out.splitlines()]
    assert ["dot", "2,", "4,", "6"] in rows
