"""`lcr` for trials that start it many times. Each start is a fork, after the imports."""

import gc
import multiprocessing
import os
import sys
from multiprocessing.connection import Connection
from subprocess import CompletedProcess
from tempfile import TemporaryFile

from benchmarks.stress.rig import PATIENCE, environment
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


def forked_lcr(home, *args):
    """As `rig.lcr` runs it."""
    with open(os.devnull) as nothing, _text_file() as out, _text_file() as err:  # noqa: PTH123
        streams = (stream.fileno() for stream in (nothing, out, err))
        process = fork([*map(str, args)], environment(home), *streams)
        process.join(PATIENCE)
        process.kill()  # if it is still running
        out.seek(0), err.seek(0)
        return CompletedProcess(args, process.exitcode, out.read(), err.read())


def _text_file():
    return TemporaryFile("w+", encoding="utf-8")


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
