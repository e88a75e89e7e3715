"""The server's event loop, which on Windows has to outlive a phone that drops while connecting.

There, asyncio takes any failure to accept a connection for a broken listener, and closes it: the
server lives on, deaf (CPython issue 93821). Its other loop is no way out, as that holds at most
512 sockets.
"""

import asyncio
import errno
import socket
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")

_ERROR_NETNAME_DELETED = 64  # how Windows says that the other end has reset a connection


def is_hang_up(error: BaseException | None) -> bool:
    """Whether only one connection has failed, because its other end has gone."""
    return isinstance(error, ConnectionError) or (
        isinstance(error, OSError)
        and (
            getattr(error, "winerror", None) == _ERROR_NETNAME_DELETED
            or error.errno == errno.ENOTCONN
        )
    )


async def past_hang_ups(accept: Callable[[], Awaitable[T]]) -> T:
    """The first connection that is still there when it is accepted."""
    while True:
        try:
            return await accept()
        except OSError as error:
            if not is_hang_up(error):
                raise


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(past_hang_ups(partial(super().accept, listener)))

    def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """asyncio would also print a traceback for each such phone."""
        if not is_hang_up(context.get("exception")):
            loop.default_exception_handler(context)

    def new_loop() -> asyncio.AbstractEventLoop:
        loop = asyncio.ProactorEventLoop(_Proactor())
        loop.set_exception_handler(_report)
        return loop

else:

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.new_event_loop()
