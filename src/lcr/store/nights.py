"""Keeping nights: every event is on disk before it takes effect."""

import os
import sqlite3
import sys
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from datetime import datetime
from functools import partial
from itertools import islice
from numbers import Integral
from pathlib import Path
from typing import Any, NamedTuple, Self

from lcr.core.errors import LCRError
from lcr.core.night.copies import Outcome, merge
from lcr.core.night.night import Night
from lcr.core.night.state import Entry
from lcr.core.night.summary import Summary
from lcr.core.record.checksums import DAMAGE
from lcr.core.wording.english import shown
from lcr.core.wording.message import Message, say
from lcr.store import rows, scrubbing, sizes
from lcr.store.database import Database, home
from lcr.store.troubles import Conflict, Damaged, DamagedNight, Overtaken, StoreError

IMPORTED = "import"  # the kind of a night that was kept somewhere else first
HOSTED = ("party", "serve")  # the kinds whose settings are a room, which only its server changes
_LARGEST = 2**63 - 1  # of SQLite's integers


class StoredNight(NamedTuple):
    """A line of the history, which can be listed without replaying anything."""

    id: int
    kind: str  # who keeps it, such as "play", "party" or "library"
    settings: dict[str, Any]  # the keeper's own, such as whether the dice are real
    summary: Summary
    length: int  # in events
    damaged: bool = False  # then the summary stops at the damage, and settings may be lost

    @property
    def started(self) -> datetime:
        return self.summary.started

    @property
    def played(self) -> datetime:
        return self.summary.played

    @property
    def players(self) -> list[str]:
        return self.summary.players

    @property
    def games(self) -> int:
        return self.summary.games

    @property
    def counted(self) -> int:
        return self.summary.counted

    @property
    def closed(self) -> bool:
        return self.summary.closed


class Merged(NamedTuple):
    """What became of a night that was brought in."""

    id: int
    outcome: Outcome
    unconfirmed: list[Message]  # what it would change. If there is any, nothing was stored.


class Store:
    """The nights in one SQLite file: by default the one that `lcr history` reads."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        if not isinstance(path, str | os.PathLike | None):
            raise LCRError("A Store takes the path of its file: open one, then call keep(night).")
        self.path = home() / "lcr.db" if path is None else Path(path)
        self._database = Database(self.path)
        self._damaged: dict[rows.Heading, StoredNight] = {}  # or each list would replay them
        self._size_before_scrub = 0  # while one holds a second copy of everything

    def keep(
        self, night: Night, *, kind: str = "library", settings: dict[str, Any] | None = None
    ) -> int:
        """Store the night so far, and each later event as it happens. Returns its id."""
        if not isinstance(night, Night):
            raise LCRError(
                f"A store keeps a Night, not a {type(night).__name__}: make one with "
                "Night(players), and get its games from night.deal()."
            )
        with self.transaction():
            night_id = self._add(night, kind, settings or {})
        night.keep = partial(self._keeping, night_id, night)
        return night_id

    def _add(self, night: Night, kind: str, settings: dict[str, Any]) -> int:
        self._database.run("INSERT INTO nights (kind) VALUES (?)", kind)
        [(night_id,)] = self._database.run("SELECT last_insert_rowid()")
        rows.write_settings(self._database, night_id, kind, settings)
        rows.write_night(self._database, night_id, night)
        return int(night_id)

    def merge(
        self, night: Night, room: dict[str, Any] | None = None, confirmed: bool = False
    ) -> Merged:
        """Store a copy of a night once. A change to a closed night's money must be `confirmed`."""
        with self.transaction():
            outcome, place, merged, changes = merge(night, self._relatives(night))
            if place is None:
                return Merged(self._add(merged, IMPORTED, room or {}), outcome, [])
            if changes and not confirmed:
                return Merged(place, outcome, changes)
            stored = self.night(place)
            if outcome == "longer" or merged.started < stored.started:
                rows.write_night(self._database, place, merged)
            if stored.kind not in HOSTED and len(night.events) == len(merged.events):
                self.save_settings(place, stored.settings | (room or {}))
            return Merged(place, outcome, [])

    def _relatives(self, night: Night) -> Iterator[tuple[int, Night]]:
        # A night of formats 1 and 2 has no id before its first deal, so an import may be its copy.
        unnamed = "kind = ?" if night.id is None else "identity IS NULL AND +kind = ?"
        # So may one that began at the same instant, which is this store's own, come back.
        began = "SELECT at FROM events WHERE night = id AND number = 0"
        query = (
            f"SELECT id FROM nights WHERE identity = ? OR {unnamed}"
            f" OR identity IS NULL AND ({began}) = ? ORDER BY id"
        )
        for (night_id,) in self._database.run(query, night.id, IMPORTED, night.started.isoformat()):
            with suppress(DamagedNight):  # then the copy is kept beside it
                yield night_id, self.load(night_id)

    def load(self, night_id: int) -> Night:
        """The night as it stands. What happens to it next is stored too."""
        *_, night = self.load_in_parts(night_id)
        return night

    def load_in_parts(self, night_id: int) -> Iterator[Night]:
        """For a server, which has others to attend to. Only the last night yielded is whole."""
        heading, night = self._heading(night_id), Night.replay()
        with _named_if_damaged(heading.id):
            heading.settings  # noqa: B018 - reading them checks them
            for _ in rows.read_events(self._database, heading.id, night):
                yield night
        night.keep = partial(self._keeping, heading.id, night)
        yield night

    def salvage(self, night_id: int) -> Night:
        """All that came before any damage, which may be nothing. It is not kept."""
        return self._read_until_damage(self._heading(night_id).id)[0]

    def _read_until_damage(self, night_id: int) -> tuple[Night, bool]:
        """With whether that is all of it."""
        night = Night.replay()
        with suppress(DamagedNight), _named_if_damaged(night_id):
            list(rows.read_events(self._database, night_id, night))
            return night, True
        return night if night.events else Night.empty(), False

    def night(self, night_id: int) -> StoredNight:
        return self._stored(self._heading(night_id))

    def _heading(self, night_id: int) -> rows.Heading:
        if isinstance(night_id, bool) or not isinstance(night_id, Integral):
            typed = shown(repr(night_id))
            raise LCRError(f"A night's id is the whole number that keep returned, not {typed}.")
        if 0 < night_id <= _LARGEST and (found := rows.heading(self._database, int(night_id))):
            return found
        raise LCRError(f"There is no night {night_id}: `lcr history` lists them.")

    def nights(self, most: int | None = None) -> list[StoredNight]:
        """The newest first. Every event is checked for damage, though none is replayed."""
        database = self._database
        headings = (rows.heading(database, each) for each in rows.newest_first(database))
        return [
            self._stored(heading) if self.is_whole(heading.id) else self._replayed(heading)
            for heading in islice(filter(None, headings), _limit(most))
        ]

    def is_whole(self, night_id: int) -> bool:
        """Whether its events are all there and unchanged. None is replayed."""
        return rows.is_whole(self._database, night_id)

    def own_nights(self) -> list[StoredNight]:
        """Those that make seasons: a public server's are strangers'."""
        return [night for night in self.nights() if night.kind != "serve"]

    def unfinished(self, kind: str | None = None, most: int | None = None) -> list[StoredNight]:
        """The nights that are not closed, of one keeper or of all, newest first."""
        clause = "closed = 0 ORDER BY id DESC LIMIT ?"
        if kind is None:
            return self._select(f"WHERE {clause}", _limit(most))
        return self._select(f"WHERE kind = ? AND {clause}", kind, _limit(most))

    def of_kind(self, kind: str, most: int | None = None) -> list[StoredNight]:
        """The nights of one keeper, newest first."""
        return self._select("WHERE +kind = ? ORDER BY id DESC LIMIT ?", kind, _limit(most))

    @property
    def outside_writes(self) -> int:
        """A number that changes when anything but this store has written to the file."""
        return int(self._database.run("PRAGMA data_version")[0][0])

    def lengths(self, kind: str) -> dict[int, int]:
        """How many events each night of one keeper has, by id."""
        return dict(self._database.run("SELECT id, length FROM nights WHERE +kind = ?", kind))

    def size(self) -> int:
        """The bytes of the file that are in use. What was deleted is used again."""
        [(used,)] = self._database.run(
            "SELECT (page_count - freelist_count) * page_size"
            " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
        return self._size_before_scrub or int(used)

    def size_of_events(self, night_id: int) -> int:
        return sizes.of_events(self._database, night_id)

    def size_of_heading(self, night_id: int) -> int:
        return sizes.of_heading(self._database, night_id)

    def save_settings(
        self, night_id: int, settings: dict[str, Any], kind: str | None = None
    ) -> None:
        """With a `kind`, the night passes to that keeper."""
        with self.transaction():
            for (was,) in self._database.run("SELECT kind FROM nights WHERE id = ?", night_id):
                rows.write_settings(self._database, night_id, kind or was, settings)

    def delete(self, night_id: int) -> None:
        self.discard(self._heading(night_id).id)
        try:
            self.scrub()
        except StoreError as error:
            raise StoreError(
                f"Night {night_id} is deleted, but traces of it stay until another is. {error}"
            ) from error

    def discard(self, night_id: int) -> None:
        """Delete a night that may be gone already. Its traces stay until `scrub`."""
        with self.transaction():
            self._database.run("DELETE FROM nights WHERE id = ?", night_id)
            # Those of a night whose own row was lost to damage.
            self._database.run("DELETE FROM events WHERE night = ?", night_id)

    def scrub(self) -> None:
        """Leave no trace of what was deleted. It takes as long as copying the file."""
        scrubbing.at_once(self._database)

    @property
    def owes_scrub(self) -> bool:
        return scrubbing.is_owed(self._database)

    @property
    def has_spare_copy(self) -> bool:
        return scrubbing.has_spare(self._database)

    def erase_in_parts(self, night_ids: Iterable[int]) -> Iterator[int | None]:
        """Delete and scrub, for a server that plays on meanwhile. Cut short, it `owes_scrub`.

        It yields each id once that night is gone, and then between parts of the scrub.
        """
        scrubbing.owe(self._database)
        for night_id in night_ids:
            self.discard(night_id)
            yield night_id
        self._size_before_scrub = self.size()
        try:
            yield from scrubbing.in_parts(self._database)
        finally:
            self._size_before_scrub = 0

    def transaction(self) -> AbstractContextManager[None]:
        """Store several events as one. If it fails, a night is ahead of the disk: load it again."""
        return self._database.transaction()

    @property
    def in_transaction(self) -> bool:
        return self._database.in_transaction

    def savepoint(self) -> AbstractContextManager[None]:
        return self._database.savepoint()

    def close(self) -> None:
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def _keeping(self, night_id: int, night: Night, entry: Entry) -> Iterator[None]:
        self._append(night_id, night, entry)
        yield
        if entry.changes_summary:
            self._summarise(night_id, night)

    def _append(self, night_id: int, night: Night, entry: Entry) -> None:
        try:
            with self.transaction():
                rows.write_next(self._database, night_id, night, entry)
        except Conflict:
            # The number is taken or the night is gone, so this copy of it is out of date.
            raise Overtaken(
                say(
                    "Night {night} was played on or deleted somewhere else, so this was not "
                    "stored: resume it to see where it stands.",
                    night=str(night_id),
                )
            ) from None
        except sqlite3.ProgrammingError:
            raise StoreError("This night's store is closed: load it from an open one.") from None

    def _summarise(self, night_id: int, night: Night) -> None:
        """By itself this may fail and lose nothing, as a missing summary is made again."""
        harmless = () if self._database.in_transaction else (StoreError,)
        with suppress(*harmless), self.transaction():
            rows.write_summary(self._database, night_id, night)

    def _select(self, clause: str, *values: object) -> list[StoredNight]:
        return [self._stored(heading) for heading in rows.headings(self._database, clause, *values)]

    def _stored(self, heading: rows.Heading) -> StoredNight:
        with suppress(*DAMAGE):
            settings, summary = heading.settings, heading.summary
            return StoredNight(heading.id, heading.kind, settings, summary, heading.length)
        return self._replayed(heading)

    def _replayed(self, heading: rows.Heading) -> StoredNight:
        if heading in self._damaged:
            return self._damaged[heading]
        night, is_whole = self._read_until_damage(heading.id)
        stored = StoredNight(
            heading.id, str(heading.kind), {}, night.summary, heading.length, damaged=True
        )
        with suppress(*DAMAGE):
            stored = stored._replace(settings=heading.settings, damaged=not is_whole)
        if stored.damaged:
            self._damaged[heading] = stored
        else:
            self._summarise(heading.id, night)
        return stored


@contextmanager
def _named_if_damaged(night_id: int) -> Iterator[None]:
    try:
        yield
    except DAMAGE as fault:
        if isinstance(fault, StoreError) and not isinstance(fault, Damaged):
            raise  # the file is locked, say, which is no fault of this night's
        raise DamagedNight(
            say(
                "Night {night} is damaged: restore a backup, or save what came before the damage "
                "with `lcr history export {night}`.",
                night=str(night_id),
            ),
            setting="dump",
        ) from fault


def _limit(most: int | None) -> int:
    return sys.maxsize if most is None else max(0, min(int(most), sys.maxsize))
