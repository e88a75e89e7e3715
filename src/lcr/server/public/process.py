"""Slow sums in a process of their own, at low priority.

On a thread, a sum in plain Python holds the interpreter's lock, and every table would wait for it.
"""

import asyncio
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import IO, Any, TypeVar

from lcr.core.wording.message import say
from lcr.hosting.refusals import TooMany
from lcr.server.public import limits
from lcr.server.worker import Worker

T = TypeVar("T")

_GIVEN_UP = say("The server is too busy to work that out: try again in a moment.")


class ProcessWorker:
    """A `Worker` for jobs that can be pickled. The process starts with the first of them."""

    def __init__(self) -> None:
        self._turns = asyncio.Lock()
        self._waiter = Worker()
        self._process: subprocess.Popen[bytes] | None = None

    async def run(self, job: Callable[[], T]) -> T:
        async with self._turns:
            self._process = self._process or subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
            try:
                async with asyncio.timeout(limits.SUM_SECONDS):
                    answer, error = await self._waiter.run(partial(_ask, self._process, job))
            except BaseException as fault:
                self.close()  # or its answer would be taken for the next job's
                if isinstance(fault, OSError | EOFError | pickle.UnpicklingError):
                    raise TooMany(_GIVEN_UP) from None
                raise
        if error:
            raise error
        result: T = answer
        return result

    def close(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            with suppress(OSError), process:  # closes its pipes, and waits for it
                pass


def _ask(process: "subprocess.Popen[bytes]", job: Callable[[], object]) -> Any:
    assert process.stdin
    assert process.stdout
    pickle.dump(job, process.stdin)
    process.stdin.flush()
    return pickle.load(process.stdout)


def _work() -> None:
    if sys.platform != "win32":
        os.nice(19)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    jobs: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[sys.stdin.buffer, jobs], daemon=True).start()
    while True:
        job = jobs.get()
        try:
            outcome = pickle.dumps((job(), None))
        except Exception as error:
            outcome = pickle.dumps((None, error))
        answers.write(outcome)
        answers.flush()


def _listen(server: IO[bytes], jobs: "queue.SimpleQueue[Callable[[], object]]") -> None:
    """The pipe closes even if the server is killed, and then this ends, in mid-sum or not."""
    try:
        while True:
            jobs.put(pickle.load(server))
    finally:
        os._exit(0)


if __name__ == "__main__":
    _work()
