"""The tables in docs/seats.md, worked out again. Its code blocks run with the other docs."""

import re
from pathlib import Path

import pytest
import scipy

import lcr
from benchmarks.best_play import not_a_neighbour

PAGE = (Path(__file__).parents[2] / "docs" / "seats.md").read_text(encoding="utf-8")


def rows(heading):
    section = PAGE.split(f"### {heading}\n")[1].split("###")[0]
    found = re.findall(r"^\| `(--.*)` \|(.*)", section, re.MULTILINE)
    assert found
    return [pytest.param(f.split(), re.findall(r"[\d.]+", cells), id=f) for f, cells in found]


def test_the_games_that_it_takes_to_notice():
    sizes, games = (re.search(rf"\| {row} \|(.*)\|", PAGE)[1] for row in ("Players", "Games"))
    for size, shown in zip(sizes.split("|"), games.replace(",", "").split("|"), strict=True):
        n = int(size)
        bias = n * sum((chance - 1 / n) ** 2 for chance in lcr.odds(players=n).win)
        fewer, more = (
            scipy.stats.ncx2.sf(scipy.stats.chi2.isf(0.05, n - 1), n - 1, (int(shown) + off) * bias)
            for off in (-50, 50)
        )
        assert fewer < 0.8 < more


@pytest.mark.parametrize(("flags", "figures"), rows("House rules change it"))
def test_house_rules(run, flags, figures):
    odds = run("odds", "--players", 4, "--method", "exact", "--json", *flags).json
    assert figures == [*(f"{100 * p:.2f}" for p in odds["win"]), f"{odds['mean_rolls']:.1f}"]


@pytest.mark.parametrize(("flags", "figures"), rows("The shop's cards are another game"))
def test_cards(run, flags, figures):
    odds = run("odds", "--players", 4, "--games", 1_000_000, "--seed", 1, "--json", *flags).json
    *win, mean = map(float, figures)
    assert [p / 100 for p in win] == pytest.approx(odds["win"], abs=2 * odds["error"])
    assert mean == pytest.approx(odds["mean_rolls"], abs=0.08)


# The larger tables take from seconds to a minute each.
@pytest.mark.parametrize(
    ("flags", "figures"), [row for row in rows("Wild adds skill") if "--players 3" in row.id]
)
def test_skill(run, flags, figures):
    found = run("advise", "--json", *flags).json
    usual, best = found["by_policy"], found["best_reply"]
    assert figures == [f"{100 * chance:.2f}" for chance in (usual, best, best - usual)]


@pytest.mark.parametrize(
    ("flags", "figures"), rows("When all play well, the last seat is still best")[:2]
)
def test_everyone_at_their_best(run, flags, figures):
    odds = run("odds", "--rules", "wild", "--strategies", "best", "--json", *flags).json
    assert figures == [f"{100 * chance:.1f}" for chance in odds["win"]]


@pytest.mark.parametrize(
    ("name", "rule"),
    [("The richest", "richest"), ("The richest who is not next to you", not_a_neighbour)],
)
def test_rules_of_thumb(name, rule):
    figures = PAGE.split(f"| {name} |")[1].split("|")
    for players, figure in zip((3, 4), figures, strict=False):
        best, by_rule = (
            lcr.odds(players=players, rules="wild", strategies=[mine, *["best"] * (players - 1)])
            for mine in ("best", rule)
        )
        assert figure.strip() == f"{100 * (best.win[0] - by_rule.win[0]):.1f}"
