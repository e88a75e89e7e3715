"""Who is asking: the host's keys, the phones' tokens, and room codes."""

import hashlib
import hmac
import secrets
import time
from collections.abc import Callable, Container
from pathlib import Path

from lcr.core.errors import LCRError
from lcr.core.wording.message import say
from lcr.hosting.refusals import TooMany
from lcr.server import limits

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels, so no words, and no O or I to mistake
CODE_LENGTH = 4
_KEY_LENGTH = 22  # 132 bits
_ADDRESSES = 10_000  # whose wrong codes are remembered


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def same(given: str | None, key: str) -> bool:
    return given is not None and hmac.compare_digest(given.encode(), key.encode())


def owner_key(folder: Path) -> str:
    """The key to every table. It is kept, so that the host's link outlives a restart."""
    path = folder / "party.key"
    try:
        key = path.read_text("ascii", errors="ignore").strip() if path.exists() else ""
        if len(key) < _KEY_LENGTH:
            key = secrets.token_urlsafe(_KEY_LENGTH)[:_KEY_LENGTH]
            path.touch(mode=0o600)
            path.write_text(key, "ascii")
    except OSError as error:
        raise LCRError(
            f"The host's key cannot be kept in {path} ({error.strerror}): "
            "fix that, or set LCR_HOME to another folder."
        ) from error
    return key


def table_key(key: str, night_id: int) -> str:
    """A key that hosts one table and no other."""
    return hmac.new(key.encode(), f"night {night_id}".encode(), "sha256").hexdigest()[:32]


def new_code(taken: Container[str]) -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        if code not in taken:
            return code


class Guesses:
    """The wrong room codes that each address has tried lately."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._misses: dict[str, list[float]] = {}

    def check(self, address: str) -> None:
        if len(self._recent(address)) >= limits.WRONG_CODES:
            raise TooMany(say("That is too many wrong room codes: wait a minute, and try again."))

    def miss(self, address: str) -> None:
        self._misses[address] = [*self._recent(address), self._clock()]
        if len(self._misses) > _ADDRESSES:
            del self._misses[next(iter(self._misses))]

    def _recent(self, address: str) -> list[float]:
        since = self._clock() - limits.GUESS_SECONDS
        return [when for when in self._misses.get(address, ()) if when > since]
