"""Finds the pages' sentences.

Babel's own method for JavaScript misses calls in nested template strings and inside other calls.
"""

import json
import re
from collections.abc import Iterator

_TEXT = r'"(?:[^"\\\n]|\\.)*"'
_CALL = re.compile(rf"\b(say|sayAround|sayCount)\(\s*(?:({_TEXT})(?:,\s*({_TEXT}))?\s*[,)])?")


def templates(source: str) -> Iterator[str | tuple[str, str]]:
    """A count's is a pair: for one, and for many."""
    for call in _CALL.finditer(source):
        function, one, many = call.groups()
        if not one or (function == "sayCount" and not many):
            line = source.count("\n", 0, call.start()) + 1
            raise ValueError(f"Line {line}: a template must be one double-quoted literal.")
        yield (json.loads(one), json.loads(many)) if many else json.loads(one)
