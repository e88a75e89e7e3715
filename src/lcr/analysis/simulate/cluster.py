"""Hand the simulator's chunks to Dask."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

from lcr.core.errors import LCRError
from lcr.core.wording.english import shown

PATIENCE = 3  # seconds, for the scheduler to answer
WORKER_PATIENCE = 5
BATCH = 20  # chunks in a task: about a second, against a millisecond to schedule it
MIN_THREADS = 16  # as more workers may join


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
            yield client.get_executor(pure=False), threads
        except TimeoutError:
            raise LCRError(f"The {scheduler} has no workers: add one with `dask worker`.") from None
        except (CancelledError, distributed.KilledWorker, OSError, ImportError, RuntimeError) as e:
            raise LCRError(
                f"The {scheduler} could not finish: check that it is still running, and that it "
                "and every worker have this version of left-center-right."
            ) from e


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
