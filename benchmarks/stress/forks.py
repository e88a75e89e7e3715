"""`lcr` for those that start it many times and end it by killing it. No start imports anything."""

import gc
import multiprocessing
import os
import sys
from multiprocessing.connection import Connection

from lcr.cli.main import main

_forks = multiprocessing.get_context("forkserver")
_SLOW_TO_IMPORT = ("cli.commands.play", "server.running", "analysis.methods.simulate.simulator")
_forks.set_forkserver_preload([__name__, *(f"lcr.{name}" for name in _SLOW_TO_IMPORT)])


def fork(args, env, *streams):
    """`streams` are the file descriptors of its input, its output and its errors."""
    ends = [Connection(os.dup(stream)) for stream in streams]  # the only kind that can be handed on
    process = _forks.Process(target=_run, args=(args, env, ends))
    process.start()
    for end in ends:
        end.close()
    return process


def _run(args, env, ends):
    gc.freeze()  # a search of what was imported would copy all of it
    os.environ.update(env)
    for number, (name, end) in enumerate(zip(("stdin", "stdout", "stderr"), ends, strict=True)):
        os.dup2(end.fileno(), number)
        end.close()
        setattr(sys, name, os.fdopen(number, "w" if number else "r", 1, "utf-8"))
    main(args)


class Forked:
    """As much of a `Popen` as a `Server` uses."""

    def __init__(self, args, env, log):
        reading, writing = os.pipe()
        with open(os.devnull) as nothing:  # noqa: PTH123
            self._process = fork(args, env, nothing.fileno(), writing, log.fileno())
        os.close(writing)
        self.pid, self.kill = self._process.pid, self._process.kill
        self.stdout = os.fdopen(reading, encoding="utf-8")

    def communicate(self):
        self._process.join()
        self.stdout.close()
