"""The SQLite file: where it is, its format, and what to say when it cannot be used."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from lcr.core.files import expand_user
from lcr.store import formats
from lcr.store.formats import APPLICATION, FORMAT
from lcr.store.locks import Writers
from lcr.store.troubles import Conflict, StoreError, damaged, locked, trouble

_WAIT_SECONDS = 5  # for another process's write
_FAULTS = (sqlite3.Error, UnicodeDecodeError, OSError)  # a complaint can quote the damage


def home() -> Path:
    if folder := os.environ.get("LCR_HOME"):
        return expand_user(folder)
    from platformdirs import user_data_path

    return user_data_path("lcr", appauthor=False)


class Database:
    """One connection, for one thread at a time."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            # The file holds the secrets of games in play, so only its owner may read it.
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)
            self._connection = sqlite3.connect(
                path, timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
        except _FAULTS as error:
            raise self._explained(error) from error
        # Damaged text then fails its own checksum, and not the whole query.
        self._connection.text_factory = partial(str, encoding="utf-8", errors="replace")
        self._writers: Writers | None = None  # made by the first write: reading leaves no files
        try:
            self._prepare()
        except BaseException:
            self.close()
            raise

    def _prepare(self) -> None:
        found = self._format()  # before any write, so that a file which is not ours stays as it is
        self.run("PRAGMA foreign_keys = ON")
        self.run("PRAGMA secure_delete = ON")
        self.run("PRAGMA cache_size = -512")  # KiB: play touches only the end of each open night
        self.run("PRAGMA synchronous = EXTRA")  # FULL under WAL, and as durable without it
        self.run("PRAGMA fullfsync = ON")  # on macOS a plain fsync stops at the drive's cache
        if found < FORMAT:
            with self.transaction():
                formats.migrate(self.run, self._format())  # another process may have got here first
        # The switch fails at once if another connection is reading. The file is as safe without
        # it, only slower, so it can be left to the next start.
        with suppress(StoreError):
            self.run("PRAGMA journal_mode = WAL")

    def _format(self) -> int:
        """0 for a new file."""
        [(application, version, tables)] = self.run(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        )
        if (application, version, tables) == (0, 0, 0):
            return 0
        if application != APPLICATION or version < 1:
            raise StoreError(
                f"The history file {self.path} is not an lcr database: move it away, or set "
                "LCR_HOME."
            )
        if version > FORMAT:
            raise StoreError(
                f"The history file {self.path} was written by a newer lcr: upgrade to open it."
            )
        return int(version)

    def run(self, statement: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(statement, values).fetchall()
        except _FAULTS as error:
            raise self._explained(error) from error

    @property
    def in_transaction(self) -> bool:
        return self._connection.in_transaction

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and on disk by the end of the outermost one."""
        if self._connection.in_transaction:
            yield
            return
        with self._turn_to_write():
            try:
                self.run("BEGIN IMMEDIATE")
                yield
                self.run("COMMIT")
            finally:
                self._roll_back()

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """A part of a transaction that can fail by itself, and leave the rest standing."""
        self.run("SAVEPOINT part")  # which the commit releases
        try:
            yield
        except BaseException:
            self._roll_back("ROLLBACK TO part")
            raise

    def _roll_back(self, statement: str = "ROLLBACK") -> None:
        if self.in_transaction:  # some errors roll all of it back by themselves
            self.run(statement)

    def vacuum(self) -> None:
        with self._turn_to_write():
            self.run("VACUUM")
        self.empty_log(_WAIT_SECONDS)

    def empty_log(self, patience: int) -> None:
        """It keeps old copies of pages. A reader that is still using them is waited for so long."""
        with self._turn_to_write():
            try:
                self.run(f"PRAGMA busy_timeout = {1000 * patience}")
                [(is_busy, *_)] = self.run("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                self.run(f"PRAGMA busy_timeout = {1000 * _WAIT_SECONDS}")
        if is_busy:
            raise StoreError(locked(self.path))

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        try:
            self._writers = self._writers or Writers(self.path)
            self._writers.take_turn(_WAIT_SECONDS)
        except _FAULTS as error:
            raise self._explained(error) from error
        try:
            yield
        finally:
            self._writers.end_turn()

    def _explained(self, error: sqlite3.Error | UnicodeDecodeError | OSError) -> Exception:
        match error:
            case sqlite3.ProgrammingError():
                raise error
            case sqlite3.IntegrityError():
                return Conflict(damaged(self.path))
            case OSError():
                return StoreError(
                    f"The history file {self.path} cannot be made ({error.strerror}): "
                    "set LCR_HOME to another folder."
                )
        return trouble(error, self.path)

    def close(self) -> None:
        self._connection.close()
        if self._writers:
            self._writers.close()
