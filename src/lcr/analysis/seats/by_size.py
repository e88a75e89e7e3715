"""The odds of a new game at every table size on the box."""

from lcr.analysis.odds import answer
from lcr.analysis.precision import one_figure, points
from lcr.analysis.question import Progress, Question, ask
from lcr.analysis.result import Odds
from lcr.analysis.seats.shipped import PLAYERS
from lcr.core.errors import LCRError
from lcr.core.rules.ruleset import Rules


def questions(rules: Rules) -> list[Question]:
    """A new game at each size, up to the last at which these rules can end."""
    asked = []
    for players in PLAYERS:
        try:
            asked.append(ask(players=players, rules=rules))
        except LCRError:
            if not asked:
                raise
    return asked


def table(rules: Rules, progress: Progress | None = None) -> list[Odds]:
    """Each row by the best method that is quick. The seed is fixed, so the table repeats."""
    asked, report = questions(rules), progress or (lambda _: None)
    rows: list[Odds] = []

    def row_done(done: float) -> None:
        report((len(rows) + done) / len(asked))

    for question in asked:
        rows.append(answer(question, seed=0, progress=row_done))
    return rows


def error_in_words(odds: Odds) -> str:
    """A row's error: "0.05 points" if simulated, otherwise a probability such as "1e-10"."""
    return f"{points(odds.error)} points" if odds.games else one_figure(odds.error)
