"""The odds explorer: a page and one route, open to anyone who can reach the server."""

from functools import partial
from typing import TYPE_CHECKING, Annotated, Any
from urllib.parse import urlencode

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field, create_model
from starlette.responses import FileResponse

from lcr.analysis.precision import percent_places
from lcr.analysis.present.pace import SECONDS_A_ROLL
from lcr.analysis.question import Question, ask
from lcr.analysis.result import POLICIES, Odds, method_used, quantile
from lcr.core.errors import LCRError
from lcr.core.reading.numbers import whole_number
from lcr.core.rules.ruleset import HOUSE_RULES, Rules, overridden
from lcr.core.wording.english import shown
from lcr.core.wording.message import say, say_count
from lcr.hosting.refusals import TooMany
from lcr.hosting.rulebook import rulebook
from lcr.hosting.view import Json
from lcr.server import limits
from lcr.server.invites import invite
from lcr.server.pages import STATIC
from lcr.server.worker import Worker

if TYPE_CHECKING:
    from lcr.analysis.teaching.luck import Check

MAX_WINS = 100_000
_BARS = 24
Text = Annotated[str | None, Field(max_length=400)]

router = APIRouter()


class _Asked(BaseModel):
    """The page's own address. Its names are those of `lcr odds`."""

    players: int = 4
    position: Text = None
    turn: int = 1
    pot: int = 0
    rules: Text = None
    wins: Text = None  # a class's own, by seat
    seed: Annotated[int | None, Field(ge=0, le=10**9)] = None  # plays many games

    def question(self) -> Question:
        rules = overridden(self.rules or None, self.model_dump())
        players = None if self.position else self.players
        position = self.position or None
        return ask(players=players, position=position, turn=self.turn, pot=self.pot, rules=rules)


_TYPES = {"switch": bool | None, "number": int | None, "choice": Text, "text": Text}
_HOUSE_RULES: dict[str, Any] = {rule.name: (_TYPES[rule.kind], None) for rule in HOUSE_RULES}
if TYPE_CHECKING:
    Asked = _Asked
else:
    Asked = create_model("Asked", __base__=_Asked, **_HOUSE_RULES)


class Desk:
    """Takes questions one at a time, on a core of their own, so that no game waits for them."""

    def __init__(self) -> None:
        self._worker, self._waiting = Worker(), 0

    async def answer(self, asked: Asked) -> Json:
        question = asked.question()
        wins = _read_wins(asked.wins, question) if asked.wins else None
        if self._waiting >= limits.QUESTIONS:
            raise TooMany(say("Many people are asking at once: try again in a moment."))
        self._waiting += 1
        try:
            return await self._worker.run(partial(_answer, question, wins, asked.seed))
        finally:
            self._waiting -= 1


@router.get("/explore", include_in_schema=False)
async def page() -> FileResponse:
    return FileResponse(STATIC / "explore.html")


@router.get("/api/explore")
async def explore(request: Request, asked: Annotated[Asked, Query()]) -> Json:
    answer: Json = await request.app.state.desk.answer(asked)
    address = request.app.state.venue.addresses.best()
    question = asked.model_dump(exclude={"seed"}, exclude_defaults=True)
    path = f"/explore?{urlencode(question, safe=',')}".rstrip("?")
    return answer | {"invite": invite(address, path)}


def _read_wins(text: str, question: Question) -> list[int]:
    """Each seat's wins, then the games that nobody won."""
    try:
        wins = [int(word or 0) for word in text.split(",")]
    except ValueError:
        raise LCRError(
            say("Wins are whole numbers, as in 4,7,5, not '{typed}'.", typed=shown(text))
        ) from None
    may_be_unwon = question.rules.ending == "final-roll"
    if len(wins) != question.seats and not (may_be_unwon and len(wins) == question.seats + 1):
        raise LCRError(
            say_count(
                "The table has {n} seat: give the wins of each.",
                "The table has {n} seats: give the wins of each.",
                question.seats,
            )
        )
    for won in wins:
        whole_number(won, say("A seat's wins"), 0, MAX_WINS)
    whole_number(sum(wins), say("The number of games"), 1, MAX_WINS)
    return [*wins, 0][: question.seats + 1]


def _answer(question: Question, wins: list[int] | None, seed: int | None) -> Json:
    # Here, so that the server starts without NumPy and numba.
    from lcr.analysis.teaching.classroom import quick_odds, running_wins
    from lcr.analysis.teaching.luck import check_seats

    odds, rules = quick_odds(question), question.rules
    boxed = quick_odds(plain) if (plain := _under_boxed_rules(question)) != question else None
    bars = _bars([odds, boxed or odds])
    chances, in_play = [*odds.win, odds.nobody], question.position.turn is not None
    played = running_wins(question, seed) if seed is not None and in_play else ()
    return {
        "rules": rules.to_json() | {"takes": rules.takes},
        "rulebook": rulebook(rules),
        "odds": _odds(odds, bars),
        "boxed": boxed and _odds(boxed, bars),
        "seconds_a_roll": SECONDS_A_ROLL,
        "wins": wins and _check(check_seats(chances, wins)),
        "played": [_check(check_seats(chances, so_far)) for so_far in played],
    }


def _under_boxed_rules(question: Question) -> Question:
    chips, pot, turn, *_ = question.position
    if question.is_start:
        return ask(players=question.seats)
    if turn is None or question.rules == Rules(chips=question.rules.chips):
        return question
    return ask(position=chips, pot=pot, turn=turn + 1)


def _bars(answers: list[Odds]) -> range:
    """Where each bar of the length chart begins. They hold all but 1 game in 500."""
    first = min(quantile(odds.lengths, 0.001) for odds in answers)
    end = max(quantile(odds.lengths, 0.999) for odds in answers) + 1
    return range(first, end, -((first - end) // _BARS))


def _odds(odds: Odds, starts: range) -> Json:
    width = starts.step
    bars = [
        {"from": low, "to": low + width - 1, "share": sum(odds.lengths[low : low + width])}
        for low in starts
    ]
    fields = ("method", "error", "games", "policy", "win", "nobody", "median_rolls", "p95_rolls")
    shown_fields = {field: getattr(odds, field) for field in fields}
    provenance = [method_used(odds), *([POLICIES[odds.policy]] if odds.policy else [])]
    return shown_fields | {
        "provenance": [sentence.to_json() for sentence in provenance],
        "places": min(percent_places(odds.error), 2),
        "bars": bars,
    }


def _check(check: "Check") -> Json:
    unusual = check.unusual
    seats = [
        {"wins": row.seen, "low": row.low, "high": row.high, "unusual": row in unusual}
        for row in check.counts
    ]
    return {"games": check.trials, "small": check.is_small, "seats": seats}
