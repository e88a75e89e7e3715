"""The strict form of a command, which follows from its dataclass: types, bounds and no extras."""

from dataclasses import MISSING, fields
from functools import reduce
from operator import or_
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, create_model

from lcr.hosting.commands import COMMANDS
from lcr.hosting.commands.base import Command
from lcr.server import limits

_STRICT = ConfigDict(strict=True, extra="forbid", str_max_length=limits.TEXT_LENGTH)


def _model(kind: type[Command]) -> type[BaseModel]:
    declared: dict[str, Any] = {"do": (Literal[kind.do], ...)}
    for field in fields(kind):
        default = ... if field.default is MISSING else field.default
        declared[field.name] = field.type, Field(default, **field.metadata)
    about = vars(kind)["__doc__"]
    is_written = not about.startswith(f"{kind.__name__}(")  # a dataclass makes one up
    doc = about if is_written else None
    return create_model(kind.__name__, __config__=_STRICT, __doc__=doc, **declared)


MODELS = [_model(kind) for kind in COMMANDS.values()]
AnyCommand: Any = reduce(or_, MODELS)
