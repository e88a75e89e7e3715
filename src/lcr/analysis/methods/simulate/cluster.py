"""Hand the simulator's chunks to Dask."""

import hashlib
import logging
import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import cache, partial
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from lcr.core.errors import LCRError
from lcr.core.wording.english import shown

PATIENCE = 3  # seconds, for the scheduler to answer
WORKER_PATIENCE = 5
BATCH = 20  # chunks in a task: about a second, against a millisecond to schedule it
MIN_THREADS = 16  # as more workers may join
_LOOK_SECONDS = 0.5  # between looks at whether the scheduler has been lost


@contextmanager
def reach(address: str) -> Iterator[tuple[Executor, int]]:
    """The scheduler as an Executor, and how many threads to keep supplied."""
    try:
        import distributed
    except ImportError:
        raise LCRError("A scheduler needs Dask: pip install 'dask[distributed]'.") from None

    scheduler = f"Dask scheduler at '{shown(address, 80)}'"
    try:
        client = _connect(distributed, address)
    except Exception as error:  # a wrong address fails in many ways, all with one cure
        raise LCRError(
            f"No {scheduler} answers: start one with `dask scheduler`, and give the address that "
            "it prints, such as tcp://127.0.0.1:8786."
        ) from error
    with _without_tracebacks(), client:
        try:
            client.wait_for_workers(1, timeout=WORKER_PATIENCE)
            threads = max(sum(client.nthreads().values()), MIN_THREADS)
            canary = client.submit(int)  # which Dask cancels, with all else, if the line drops
            yield _SameCode(client.get_executor(pure=False), canary.cancelled), threads
        except TimeoutError:
            raise LCRError(f"The {scheduler} has no workers: add one with `dask worker`.") from None
        except (CancelledError, distributed.KilledWorker, OSError, ImportError, RuntimeError) as e:
            if isinstance(e, ImportError) and e.name == "lcr" and e.path:
                raise LCRError(
                    f"The Dask worker at '{shown(e.path, 80)}' does not have the same code as this "
                    "machine, which could change the result: install the same version of "
                    "left-center-right on both, and start the worker again."
                ) from None
            raise LCRError(
                f"The {scheduler} could not finish: check that it is still running, and that it "
                "and every worker have this version of left-center-right."
            ) from e


@cache
def fingerprint() -> str:
    """A digest of the code that a result rests on. A version number would miss an edited clone."""

    def sources(folder: Traversable) -> Iterator[str]:
        for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
            if entry.is_dir():
                yield from sources(entry)
            elif entry.name.endswith(".py"):
                yield entry.read_text("utf-8")  # as text, so that Windows line ends do not count

    code = "\0".join([*sources(files("lcr.core")), *sources(files("lcr.analysis"))])
    return hashlib.sha256(code.encode()).hexdigest()


class _SameCode(Executor):
    """Runs a task only on a worker with our own code. Each task checks, as workers come and go."""

    def __init__(self, workers: Executor, is_lost: Callable[[], bool]) -> None:
        self._workers, self._is_lost = workers, is_lost

    def submit(self, task: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        # Dask sends a nested function whole, so this runs on any worker: an old one, or one
        # without lcr. For the same reason, the task stays pickled until the check has passed.
        def play_if_same(ours: str, pickled: bytes) -> Any:
            import distributed

            try:
                from lcr.analysis.methods.simulate import cluster

                same = cluster.fingerprint() == ours
            except (ImportError, AttributeError):
                same = False
            if not same:
                address = distributed.get_worker().address
                raise ImportError("Different code", name="lcr", path=address)
            return pickle.loads(pickled)()

        from distributed.protocol.pickle import dumps  # also takes a strategy from a notebook

        pickled = dumps(partial(task, *args, **kwargs))  # type: ignore[no-untyped-call]
        return _Watched(self._workers.submit(play_if_same, fingerprint(), pickled), self._is_lost)


class _Watched(Future[Any]):
    """Dask never ends a task whose result it was fetching when its scheduler went away."""

    def __init__(self, task: Future[Any], is_lost: Callable[[], bool]) -> None:
        super().__init__()
        self._task, self._is_lost = task, is_lost

    def result(self, timeout: float | None = None) -> Any:
        while not wait([self._task], _LOOK_SECONDS).done:
            if self._is_lost():
                raise CancelledError
        return self._task.result()

    def cancel(self) -> bool:
        return self._task.cancel()


@contextmanager
def _without_tracebacks() -> Iterator[None]:
    """Dask logs one when its scheduler goes away, which the error above explains better."""

    def untraced(record: logging.LogRecord) -> bool:
        return not record.exc_info

    log = logging.getLogger("distributed.client")
    log.addFilter(untraced)
    try:
        yield
    finally:
        log.removeFilter(untraced)


def _connect(distributed: Any, address: str) -> Any:
    """Dask waits for ever on a port that accepts and then says nothing, so greet it first."""
    import asyncio

    async def greet() -> None:
        security = distributed.Security().get_connection_args("client")
        line = await asyncio.wait_for(distributed.comm.connect(address, **security), PATIENCE)
        await line.close()

    with ThreadPoolExecutor(1) as thread:  # a notebook's own thread already runs an event loop
        thread.submit(asyncio.run, greet()).result()
    return distributed.Client(address, timeout=PATIENCE, set_as_default=False)
