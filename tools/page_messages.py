"""Finds the pages' sentences, as an extraction method for Babel.

Babel's own method for JavaScript misses calls in nested template strings and inside other calls.
"""

import json
import re
from collections.abc import Iterator
from typing import BinaryIO

_TEXT = r'"(?:[^"\\\n]|\\.)*"'
_CALL = re.compile(rf"\b(say|sayAround|sayCount)\(\s*(?:({_TEXT})(?:,\s*({_TEXT}))?\s*[,)])?")

Found = tuple[int, str, str | tuple[str, str], list[str]]


def extract(file: BinaryIO, *_: object, **__: object) -> Iterator[Found]:
    """The line, gettext function, template and comments of each sentence."""
    source = file.read().decode()
    for call in _CALL.finditer(source):
        function, one, many = call.groups()
        line = source.count("\n", 0, call.start()) + 1
        if not one or (function == "sayCount" and not many):
            raise ValueError(f"Line {line}: a template must be one double-quoted literal.")
        if many:
            yield line, "ngettext", (json.loads(one), json.loads(many)), []
        else:
            yield line, "gettext", json.loads(one), []
