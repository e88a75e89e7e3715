"""Whether an event from a dump could have happened.

The folds trust their events, since `Game` and `Night` check before they record. A dump comes from
outside, so each of its events is checked here first. A fault is a `ValueError`.
"""

from collections.abc import Iterable

from lcr.core.fair.draws import SECRET_BYTES, check_cut, check_seed
from lcr.core.fair.terms import Terms
from lcr.core.night import events
from lcr.core.night.course import Course
from lcr.core.night.rotation import STARTERS
from lcr.core.reading.names import clean_name
from lcr.core.rules.limits import MAX_PLAYERS


def require(holds: object) -> None:
    if not holds:
        raise ValueError("this could not have happened")


def check_names(names: Iterable[str]) -> None:
    names = list(names)
    require(len(set(names)) == len(names) <= MAX_PLAYERS)
    require(all(clean_name(name) == name for name in names))


def check_deal(dealt: events.Dealt) -> Terms:
    require(len(bytes.fromhex(dealt.secret)) == SECRET_BYTES)
    terms = Terms.read(dealt.terms)
    require(terms.stake or not dealt.cash)
    return terms


def check_play(course: Course, event: events.GameEvent) -> None:
    """The rules themselves refuse an illegal roll, choice or correction."""
    in_play = course.now.turn is not None and not course.abandoned
    match event:
        case events.Rolled(faces, typed):
            require(in_play and not course.waiting and (typed or faces == course.throw()))
        case events.Chose():
            require(in_play and course.waiting)
        case events.Corrected(turn=seat) | events.Declared(winner=seat):
            require(in_play and not course.drawn and 0 <= seat < len(course.players))
        case events.Cut(text):
            check_cut(text)
            require(in_play and not (course.cut or course.drawn))
        case events.Undone():
            require(course.can_undo)
        case events.Abandoned():
            require(in_play or course.can_void)
        case events.Revealed():
            require(not in_play)


def replay_game(
    dealt: events.Event, log: Iterable[events.Event], players: list[str], final: bool
) -> Course:
    if not isinstance(dealt, events.Dealt):
        raise ValueError("a game begins with its deal")
    require(isinstance(players, list) and len(players) == len(check_deal(dealt).players))
    check_names(players)
    course = Course(dealt)
    course.players = tuple(players)
    for event in log:
        if not isinstance(event, events.GameEvent):
            raise ValueError("that belongs to a night")
        check_play(course, event)
        course.apply(event)
    if final:
        require(course.abandoned or course.now.turn is None)
        course.finalise()
    return course


def check_table(players: tuple[str, ...], event: events.Event) -> None:
    """An event that is not one of a game, where these players are seated."""
    match event:
        case events.Opened(seated, first, seed):
            check_names(seated)
            check_seed(seed)
            require(first is None or first in seated)
        case events.Agreed(starter=starter):
            require(starter in STARTERS)
        case events.Joined(name, seat):
            check_names([*players, name])
            require(0 <= seat <= len(players))
        case events.Left(name):
            require(name in players)
        case events.Reseated(order):
            require(sorted(order) == sorted(players))
        case events.Renamed(old, new):
            require(old in players)
            check_names(new if name == old else name for name in players)
        case events.Dealt():
            require(set(check_deal(event).players) <= set(players))
