"""One roll as people write it: at the prompt, on a line of a sheet, or in `Game.roll`.

A line is a number, a name and the faces, the first two optional. Some marks have two uses (a
dash is a dot or a separator; "Dot" is a face or a player), so every reading is tried, and one is
taken only if it alone has the right number of dice.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from lcr.core.errors import LCRError
from lcr.core.reading.names import find_name, key, seat_of
from lcr.core.rules.limits import MAX_DICE
from lcr.core.rules.move import Choice, Position
from lcr.core.rules.pieces import SYMBOLS
from lcr.core.rules.ruleset import Rules
from lcr.core.wording.english import shown
from lcr.core.wording.message import any_of, say

MAX_LINE = 300


class Setting(Protocol):
    """What a line is read against."""

    @property
    def rules(self) -> Rules: ...

    @property
    def players(self) -> tuple[str, ...]: ...

    @property
    def position(self) -> Position: ...


class Written(NamedTuple):
    faces: str
    choices: tuple[Choice, ...] = ()


class NotARoll(LCRError):
    """A line with nothing of a roll about it."""


_SPELLINGS = {
    ".": ". o 0 d h - dot dots blank hold holds keep stay",
    "L": "l left",
    "C": "c center centre centro middle pot star",
    "R": "r right",
    "W": "w wild",
}
WORDS = {word: face for face, words in _SPELLINGS.items() for word in words.split()} | SYMBOLS
_LETTERS = "lcrwodh"  # faces that may be run together, as in LCO
_PIP_WORDS = ("one", "two", "three", "four", "five", "six")
_PIPS = {word: pip for words in (_PIP_WORDS, "⚀⚁⚂⚃⚄⚅") for pip, word in enumerate(words, 1)}
_GAP = " ,;|/+&()[]{}\"'“”‘`、\ufe0f"
_NUMBER = re.compile(r'(?:(?:roll|turn|no)\b\.? ?|#)?\d+(?:\.| ?[):]| -(?= )|(?=[ ,;|"]))[ ,;|"]*')
_ARROW = re.compile(r"(?:->|=>|[>=:→]|(?:from|takes?|as)\b)(?: ?from\b)?[ \"(]*")
_TOKEN = re.compile(r"\d+|[^\W\d_]+|.")
_STAND_INS = 0xF0000  # the first of some private characters, one a seat


def tidy(line: str) -> str:
    """The line in lower case, without its comment, its quotes or the empty cells round it."""
    line = re.sub("[‐-―−]", "-", key(line)).replace('""', '"')
    line = re.sub(r"(?<=\d)\.0\b", "", line)  # pips that a spreadsheet took for decimals
    return line.strip(' ,;|"')


def begins_with_face(text: str) -> bool:
    first = _TOKEN.match(tidy(text[:MAX_LINE]).lstrip(_GAP))
    return first is not None and _read_word(first[0], Rules()) is not None


def is_player(text: str, players: tuple[str, ...]) -> bool:
    return _whole_name(text[:MAX_LINE], players) is not None


def read_roll(text: str, game: Setting) -> Written:
    if not isinstance(text, str) or len(text) > MAX_LINE:
        raise NotARoll(
            say("'{typed}' is not a roll: write its faces, as in \"LC.\"", typed=shown(text))
        )
    roller, dice = game.position.turn or 0, game.position.dice
    readings: list[tuple[int | None, Written]] = []
    faults: list[LCRError] = []
    for named, faces in _splits(_tidy_round_names(text, game.players), game.players):
        try:
            readings.append(_read_faces(faces, game, named))
        except LCRError as fault:
            faults.append(fault)

    ours = [written for named, written in readings if named in (None, roller)]
    fitting = {written for written in ours if len(written.faces) == dice}
    if len(fitting) == 1:
        return fitting.pop()
    if fitting:
        ways = any_of(sorted(written.faces for written in fitting))
        raise LCRError(
            say(
                "'{typed}' could mean {ways}: write it as one of those.",
                typed=shown(text.strip()),
                ways=ways,
            )
        )
    name = game.players[roller]
    if not readings:
        raise _stranger(text, game) or faults[0]
    named, written = readings[0]
    if named is not None and named != roller:
        raise LCRError(
            say(
                "That is {other}'s roll, but it is {player}'s turn.",
                other=game.players[named],
                player=name,
            )
        )
    counts = {"dice": dice, "given": len(written.faces), "most": MAX_DICE}
    raise LCRError(
        say(
            "{player} rolls {dice}, not {given}: one card for each chip, {most} at most.",
            player=name,
            **counts,
        )
        if game.rules.deck
        else say(
            "{player} rolls {dice}, not {given}: one die for each chip, {most} at most.",
            player=name,
            **counts,
        )
    )


def read_choice(text: str, game: Setting) -> Choice:
    """Whom a W takes from, or the face that it is named as."""
    if game.rules.takes:
        seat = _whole_name(text, game.players)
        return seat_of(text, game.players) if seat is None else seat
    return WORDS.get(tidy(text), "")


def _stranger(text: str, game: Setting) -> LCRError | None:
    """The fault, if the line is a good roll after a name that nobody has."""
    if not (parts := re.fullmatch(r"([^:,;\t]{3,})[:,;\t](.+)", text.strip())):
        return None
    try:
        if len(_read_faces(tidy(parts[2]), game, None)[1].faces) != game.position.dice:
            return None
    except LCRError:
        return None
    try:
        seat_of(parts[1], game.players)
    except LCRError as fault:
        return fault
    return None


def _splits(line: str, players: tuple[str, ...]) -> Iterator[tuple[int | None, str]]:
    """Each way to part a line into a roller and faces, the likeliest first."""
    starts = [line]
    if bullet := re.match(r"- (?=[^-])", line):
        starts.append(line[bullet.end() :])
    # Before bare pips, a number could be one die too many; only a whole sheet can tell.
    if (number := _NUMBER.match(line)) and not re.fullmatch(r"[\d ,;|\"]+|\d+\.\d.*", line):
        starts.insert(0, line[number.end() :])
    for start in starts:
        if named := _name_at(start, players):
            seat, rest = named
            if colon := re.match(r'"? ?(?::|-(?= )|(?:rolls|rolled|draws|drew)\b:?)', rest):
                yield from _dashes(seat, rest[colon.end() :])
                return
            yield from _dashes(seat, rest)
    for start in starts:
        yield from _dashes(None, start)


def _dashes(named: int | None, faces: str) -> Iterator[tuple[int | None, str]]:
    if re.fullmatch(r"[^-]*[^- ](?: ?- ?[^->]*[^- >])+", faces):
        yield named, faces.replace("-", " ")
    yield named, faces


def _read_faces(text: str, game: Setting, named: int | None) -> tuple[int | None, Written]:
    rules = game.rules
    tokens: list[str | int] = []  # faces, or pips
    choices: list[Choice] = []
    rest = re.sub(r"(?<=[a-z]{3})(?<![lcrw]{3})\.$", "", text)  # a full stop after a word
    if tidy(rest) in ("all dots", "none", "nothing"):
        return named, Written("." * game.position.dice)
    while (rest := rest.lstrip(_GAP)) and not rest.startswith("#"):
        if tokens and (arrow := _ARROW.match(rest)):
            choice, rest = _choice_at(rest[arrow.end() :], game)
            choices.append(choice)
            continue
        word = _TOKEN.findall(rest)[0]
        found = _read_word(word, rules)
        may_be_name = found is None or _is_like_a_name(word)
        if tokens and may_be_name and (person := _name_at(rest, game.players)):
            seat, rest = person
            if seat != game.position.turn and rules.takes and "W" in _faces(tokens, rules):
                choices.append(seat)
            else:
                named = seat  # a column of names after the faces
            continue
        if found is None:
            raise _no_face(word, text, rules, begun=bool(tokens) or named is not None)
        tokens += found
        rest = rest[len(word) :]
    if not tokens:
        raise NotARoll(say("That is not a roll: write its faces, as in L C dot, or its pips."))
    if len({type(token) for token in tokens}) > 1:
        raise LCRError(
            say(
                "'{typed}' mixes pips with faces: write one or the other.",
                typed=shown(text.strip()),
            )
        )
    return named, Written(_faces(tokens, rules), tuple(choices))


def _is_like_a_name(word: str) -> bool:
    """Rod and Cho are spelt with faces, but a player who is called that is meant first."""
    return word.isalpha() and word not in WORDS and not set(word) <= set("lcrw")


def _read_word(word: str, rules: Rules) -> Sequence[str | int] | None:
    if word == "and":
        return ()
    if word in WORDS:
        return [WORDS[word]]
    if word in _PIPS:
        return [_PIPS[word]]
    if word.isdecimal():
        return [int(pip) or "." for pip in ([word] if len(rules.faces) > 9 else word)]
    if set(word) <= set(_LETTERS):
        return [WORDS[letter] for letter in word]
    return None


def _faces(tokens: list[str | int], rules: Rules) -> str:
    faces = ""
    for token in tokens:
        if isinstance(token, int) and rules.deck:
            raise LCRError(say("Cards have no pips: write their faces, as in L C dot."))
        if isinstance(token, int) and token > len(rules.faces):
            raise LCRError(
                say(
                    "{typed} is no face: the pips run from 1 to {most}.",
                    typed=shown(token),
                    most=len(rules.faces),
                )
            )
        faces += token if isinstance(token, str) else rules.faces[token - 1]
    return faces


def _choice_at(text: str, game: Setting) -> tuple[Choice, str]:
    if game.rules.wild == "assign":
        word = next(iter(_TOKEN.findall(text)), "")
        word = word if word in WORDS else word[:1]  # "W>LCR" goes on after the L
        if word in WORDS:
            return WORDS[word], text[len(word) :]
        raise LCRError(say("Name a W as L, C, R or dot, as in W>L."))
    if not game.rules.takes:
        raise NotARoll(say("That is not a roll under these rules, which have no W to choose for."))
    if person := _name_at(text, game.players):
        return person
    raise LCRError(
        say("Nobody here is called '{typed}': put a player after W>.", typed=shown(text))
    )


def _no_face(word: str, text: str, rules: Rules, begun: bool) -> LCRError:
    if len(word) > MAX_DICE and not begun:
        return NotARoll(
            say(
                "'{typed}' is not a roll: write its faces, as in L C dot.",
                typed=shown(text.strip()),
            )
        )
    stray = word if len(word) > MAX_DICE else word.strip(_LETTERS).upper()
    typed, faces = shown(stray), any_of([*(face for face in "LCRW" if rules.chance(face)), "dot"])
    if rules.deck:
        return LCRError(say("{typed} is no face: write {faces}.", typed=typed, faces=faces))
    return LCRError(
        say(
            "{typed} is no face: write {faces}, or pips from 1 to {most}.",
            typed=typed,
            faces=faces,
            most=len(rules.faces),
        )
    )


def _whole_name(text: str, players: tuple[str, ...]) -> int | None:
    if (player := find_name(text, players)) is not None:
        return players.index(player)
    named = _name_at(_tidy_round_names(text, players), players)
    return named[0] if named and not named[1] else None


def _name_at(text: str, players: tuple[str, ...]) -> tuple[int, str] | None:
    """The seat whose name begins the text, and what follows it."""
    for name, seat in _spellings(players):
        if text.startswith(name) and not (name[-1].isalnum() and text[len(name) :][:1].isalnum()):
            return seat, text[len(name) :]
    return None


@lru_cache(maxsize=8)
def _spellings(players: tuple[str, ...]) -> list[tuple[str, int]]:
    """Names as they may be typed, longest first. Accents can go if that confuses nobody."""
    tidied = [tidy(name) or key(name) for name in players]
    bare = [re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name)) for name in tidied]
    spellings = {chr(_STAND_INS + seat): seat for seat in _confusable(players)}
    for names in (bare, tidied):
        spellings |= {name: names.index(name) for name in names if name and names.count(name) == 1}
    return sorted(spellings.items(), key=lambda spelling: -len(spelling[0]))


@lru_cache(maxsize=8)
def _confusable(players: tuple[str, ...]) -> list[int]:
    """The seats whose names `tidy` makes alike, such as Sam 2 and Sam 2.0, longest name first."""
    tidied = [tidy(name) or key(name) for name in players]
    seats = (seat for seat, name in enumerate(tidied) if tidied.count(name) > 1)
    return sorted(seats, key=lambda seat: -len(players[seat]))


def _tidy_round_names(line: str, players: tuple[str, ...]) -> str:
    """Each confusable name first becomes its stand-in, so that only its own spelling finds it."""
    line = unicodedata.normalize("NFC", line)
    for seat in _confusable(players):
        # "Sam 2" is not there in "Sam 2 Jr", if that is somebody too.
        name = players[seat]
        longer = [re.escape(other) for other in players if len(other) > len(name)]
        unless = f"(?!{'|'.join(longer)})" if longer else ""
        pattern = rf"(?i)(?<!\w){unless}{re.escape(name)}(?!\w)"
        line = re.sub(pattern, chr(_STAND_INS + seat), line)
    return tidy(line)
