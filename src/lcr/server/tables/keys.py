"""Who is asking: the host's keys, the phones' tokens, and room codes."""

import hashlib
import hmac
import secrets
from collections.abc import Container
from pathlib import Path

from lcr.core.errors import LCRError
from lcr.server.tables.rude import is_rude

# No vowels, so no words, and no O or I to mistake. No Q, which the pages' font draws like an a.
CODE_LETTERS = "BCDFGHJKLMNPRSTVWXZ"
_KEY_LENGTH = 22  # 132 bits
_KEYS_AT_ONCE = 4
_CARD_LENGTH = 10  # 42 bits, and short enough to type


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def owner_key(folder: Path, kind: str) -> str:
    """The key to every table. It is kept, so that the host's link outlives a restart."""
    path = folder / f"{kind}.key"
    try:
        key = path.read_text("ascii", errors="ignore").strip() if path.exists() else ""
        if len(key) < _KEY_LENGTH:
            key = secrets.token_urlsafe(_KEY_LENGTH)[:_KEY_LENGTH]
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(mode=0o600)
            path.write_text(key, "ascii")
    except OSError as error:
        raise LCRError(
            f"The host's key cannot be kept in {path} ({error.strerror}): "
            "fix that, or set LCR_HOME to another folder."
        ) from error
    return key


def table_key(key: str, salt: str, night_id: int) -> str:
    """A key that hosts one table, or one hall. Tables from before 0.2.0 have no salt."""
    signed = f"table {salt}" if salt else f"night {night_id}"
    return hmac.new(key.encode(), signed.encode(), "sha256").hexdigest()[:32]


def card_key(key: str, salt: str, code: str) -> str:
    """A key that keeps score at one table of a hall."""
    signature = hmac.digest(key.encode(), f"card {salt} {code}".encode(), "sha256")
    return "".join(CODE_LETTERS[n % len(CODE_LETTERS)] for n in signature[:_CARD_LENGTH]).lower()


def holds(sent: str | None, key: str) -> bool:
    """A browser sends each key that may fit, since it cannot tell a damaged one."""
    candidates = sent.split(",", _KEYS_AT_ONCE - 1) if sent else []
    return any(hmac.compare_digest(it.strip().encode(), key.encode()) for it in candidates)


def new_code(taken: Container[str], length: int) -> str:
    while True:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(length))
        if code not in taken and not is_rude(code):
            return code
