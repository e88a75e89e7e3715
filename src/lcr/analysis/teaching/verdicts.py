"""Two verdicts on the wins of each seat: do the seats differ, and was the prediction right?"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from lcr.analysis.question import Question
from lcr.analysis.teaching.classroom import cannot_win, quick_odds, seats_that_can_win
from lcr.analysis.teaching.luck import Check, check_seats
from lcr.analysis.teaching.surprise import Count
from lcr.core.rules.move import may_be_unwon
from lcr.core.wording.message import Message, say, say_count

_CLOSE = (0.001, 0.025)  # a table's chance within five times the bar, on either side


class Verdict(NamedTuple):
    question: Message
    answer: Message  # a word or two
    reasons: list[Message]

    def to_json(self) -> dict[str, Any]:
        return {
            "question": self.question.to_json(),
            "answer": self.answer.to_json(),
            "reasons": [reason.to_json() for reason in self.reasons],
        }


class Verdicts(NamedTuple):
    unequal: bool  # whether the wins show that the seats differ
    said: tuple[Verdict, Verdict]
    predicted: Check  # each seat's wins beside the prediction, then nobody's if there can be any

    def to_json(self) -> dict[str, Any]:
        return {
            "unequal": self.unequal,
            "unusual": bool(self.predicted.unusual),
            "verdicts": [verdict.to_json() for verdict in self.said],
        }


def judge(question: Question, wins: Sequence[int], unwon: int = 0) -> Verdicts:
    """`wins` are by seat, from seat 1. The rules say whether `unwon` games are counted."""
    predicted = beside_prediction(question, [*wins, unwon])
    equal = beside_equal_shares(question, wins)
    differ, why = _differ(equal)
    agrees, how = _agree(predicted, question.seats)
    said = (
        Verdict(say("Do the seats differ?"), differ, why + cannot_win(question)),
        Verdict(say("Does this agree with the prediction?"), agrees, how),
    )
    return Verdicts(bool(equal.unusual), said, predicted)


def beside_prediction(question: Question, wins: Sequence[int], *, as_a_whole: bool = True) -> Check:
    """`wins` end with nobody's."""
    odds = quick_odds(question)
    chances = [*odds.win, odds.nobody] if may_be_unwon(question.rules) else odds.win
    return check_seats(chances, wins[: len(chances)], odds.games, as_a_whole=as_a_whole)


def beside_equal_shares(question: Question, wins: Sequence[int]) -> Check:
    """In order of size, so that the verdict cannot depend on which seat had which wins."""
    seats = seats_that_can_win(question)
    return check_seats([1 / len(seats)] * len(seats), sorted(wins[seat] for seat in seats))


def _differ(equal: Check) -> tuple[Message, list[Message]]:
    if not equal.trials or len(equal.counts) == 1:
        return say("There is nothing to compare."), []
    if equal.unusual:
        rare = say("Equal seats almost never give wins this uneven: less than 1 time in 100.")
        return say("Yes."), [rare]
    hidden = (
        say("So few games could hide even a big difference.")
        if equal.is_small
        else say_count(
            "These games could still miss a seat that wins about {n} extra game in every 100.",
            "These games could still miss a seat that wins about {n} extra games in every 100.",
            equal.unseen_points,
        )
    )
    return say("No sign of it."), [
        say("Equal seats can give wins like these, just by luck."),
        hidden,
    ]


def _agree(predicted: Check, seats: int) -> tuple[Message, list[Message]]:
    if not predicted.trials:
        return say("There is nothing to compare."), []
    strays = [row for row in predicted.counts if not row.low <= row.seen <= row.high]
    why = [_stray(min(strays, key=lambda row: row.p), seats)] if strays else []
    if predicted.unusual and not strays:
        why.append(say("No seat is far out, but the small gaps add up."))
    if _CLOSE[0] < predicted.table_p < _CLOSE[1]:
        close = say(
            "It is a close call. The prediction is different for each seat, so it matters which "
            "seat had which wins."
        )
        why.append(close)
    elif strays and not predicted.unusual:
        why.append(say("Luck does that now and then."))
    if not predicted.unusual:
        return say("Yes."), [say("Any gap is small enough to be luck."), *why]
    rare = say("Luck almost never makes a gap this big: less than 1 time in 100.")
    return say("No."), [rare, *why, say("Check the count and the rules, and play more games.")]


def _stray(row: Count, seats: int) -> Message:
    usual = {"low": row.low, "high": row.high}
    if int(row.name) > seats:
        return say_count(
            "There was no winner in {n} game, where {low} to {high} is usual.",
            "There was no winner in {n} games, where {low} to {high} is usual.",
            row.seen,
            **usual,
        )
    return say_count(
        "Seat {seat} won {n} game, where {low} to {high} is usual.",
        "Seat {seat} won {n} games, where {low} to {high} is usual.",
        row.seen,
        seat=int(row.name),
        **usual,
    )
