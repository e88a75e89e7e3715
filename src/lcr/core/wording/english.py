"""Small pieces of English, shared by every message."""

from collections.abc import Iterable
from itertools import islice

from lcr.core.characters import characters


def count(number: int, one: str, many: str = "") -> str:
    """`count(2, "chip")` is "2 chips"."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(items: Iterable[str], word: str = "and") -> str:
    """`listed("ABC")` is "A, B and C"."""
    *rest, last = items
    return f"{', '.join(rest)} {word} {last}" if rest else last


def shown(text: object, most: int = 40) -> str:
    """Someone's input, made short and harmless enough to repeat in a message."""
    if isinstance(text, int) and text.bit_length() > 10_000:
        return "a huge number"  # which Python may refuse to write out
    text = str(text)
    start = "".join(islice(characters(text[: 5 * most]), most))
    safe = "".join(point if _is_harmless(point) else ascii(point)[1:-1] for point in start)
    return safe if start == text else f"{safe}..."


def _is_harmless(point: str) -> bool:
    """Emoji newer than Python are harmless too, and so are the joiners and tags within emoji."""
    is_tag = "\U000e0020" <= point <= "\U000e007f"
    is_emoji = "\U0001f000" <= point <= "\U0001faff"
    return point.isprintable() or is_emoji or point in "\u200c\u200d" or is_tag
