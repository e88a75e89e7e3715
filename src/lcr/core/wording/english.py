"""Small pieces of English, shared by every message."""

from collections.abc import Iterable


def count(number: int, one: str, many: str = "") -> str:
    """`count(2, "chip")` is "2 chips"."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(items: Iterable[str], word: str = "and") -> str:
    """`listed("ABC")` is "A, B and C"."""
    *rest, last = items
    return f"{', '.join(rest)} {word} {last}" if rest else last


def shown(text: object, most: int = 40) -> str:
    """Someone's input, made short and harmless enough to repeat in a message."""
    text = str(text)
    safe = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:most])
    return safe + ("..." if len(text) > most else "")
