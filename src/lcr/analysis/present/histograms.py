"""Simulated games in one picture: who won, how long they took, and what the pot held."""

from collections.abc import Mapping
from textwrap import fill
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter
from numpy.typing import NDArray

from lcr.analysis.present.findings import headline
from lcr.analysis.present.plots import ABOVE, INK, MAX_BARS, PALE, Plot
from lcr.analysis.question import Question
from lcr.core.wording.english import count


def draw(question: Question, games: Mapping[str, NDArray[Any]], seed: int) -> Figure:
    figure = Plot(figsize=(11, 4), layout="constrained")
    figure.suptitle(fill(headline(question), 110), fontweight="bold")
    played = count(len(games["winner"]), "game")
    figure.supxlabel(f"Simulated: {played} with seed {seed}.", fontsize="small", color=INK)
    winners, rolls, pots = panels = figure.subplots(1, 3)
    for panel in panels:
        panel.spines[["top", "right"]].set_visible(False)
        panel.yaxis.set_major_formatter(PercentFormatter(1))
        panel.xaxis.set_major_locator(MaxNLocator("auto", integer=True, min_n_ticks=1))
    _draw_winners(winners, question.seats, games["winner"], games["comeback"])
    _draw_shares(rolls, games["rolls"], "Rolls")
    _draw_shares(pots, games["pot"], "Chips in the pot at the end")
    return figure


def _draw_winners(axes: Axes, seats: int, winner: NDArray[Any], comeback: NDArray[Any]) -> None:
    places = np.arange(int(winner.all()), seats + 1)  # from 0 only if some game had no winner
    for games, colour, label in (winner, PALE, "All wins"), (winner[comeback], ABOVE, "Comebacks"):
        shares = np.bincount(games, minlength=seats + 1)[places] / len(winner)
        axes.bar(places, shares, color=colour, label=label)
    if seats <= 12:
        axes.set_xticks(places, [str(place or "No\none") for place in places])
    axes.set(xlabel="Winning seat", ylabel="Share of games")
    axes.legend(frameon=False, loc="lower left", bbox_to_anchor=(0, 1), ncols=2, fontsize="small")


def _draw_shares(axes: Axes, values: NDArray[Any], label: str) -> None:
    first, last = int(values.min()), int(np.ceil(np.quantile(values, 0.999)))
    width = (last - first) // MAX_BARS + 1
    counts, edges = np.histogram(values, np.arange(first, last + width + 1, width) - 0.5)
    axes.stairs(counts / len(values), edges, fill=True, color=PALE)
    axes.set_xlabel(label if width == 1 else f"{label}, {width:,} to a bar")
