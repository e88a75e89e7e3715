"""A log that is safe to keep: it says what happened and where in the code, but not to whom."""

import logging
import traceback

from lcr.core.errors import LCRError


class Discreet(logging.Formatter):
    """Any text in a message or an exception might be a name, a code or a key, so none is kept."""

    def format(self, record: logging.LogRecord) -> str:
        line = str(record.msg).strip()
        if isinstance(record.args, tuple) and record.args:
            line %= tuple(map(_harmless, record.args))
        if record.name == "asyncio":  # which goes on to quote the objects concerned
            line = line.partition("\n")[0].partition("(")[0]
        if record.exc_info and (error := record.exc_info[1]):
            frames = "".join(traceback.format_tb(error.__traceback__))
            line += f"\nTraceback:\n{frames}{type(error).__name__}: {_harmless(error)}"
        return f"{self.formatTime(record)} {record.levelname} {line}"


def _harmless(value: object) -> object:
    if isinstance(value, LCRError):
        return value.message.template
    return value if isinstance(value, int | float) else "…"


def log_discreetly() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet())
    logging.basicConfig(handlers=[handler], force=True)
    logging.getLogger("lcr").setLevel(logging.INFO)
    uvicorn = logging.getLogger("uvicorn")
    uvicorn.handlers, uvicorn.propagate = [], True
