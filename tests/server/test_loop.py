import asyncio
import errno
import socket
import struct
import sys
import threading

import pytest

from lcr.server.loop import past_hang_ups
from lcr.server.running import Server
from tests.server.rig import PATIENCE

# Lingering for no time makes `close` send a reset.
RESET = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)


def test_phones_that_drop_while_connecting_leave_the_server_listening(rig, host, monkeypatch):
    """Only Windows has the fault. The server is held still, so the resets come before it looks."""
    held, dropped = threading.Event(), threading.Event()
    tick = Server.on_tick

    async def stall(server, counter):
        held.set()
        dropped.wait(PATIENCE)
        return await tick(server, counter)

    monkeypatch.setattr(Server, "on_tick", stall)
    assert held.wait(PATIENCE)
    for _ in range(20):
        with socket.create_connection(("127.0.0.1", rig.port)) as phone:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, RESET)
    dropped.set()
    for _ in range(3):  # each on a new connection
        assert host.table["code"] == host.code


def accept_after(*errors):
    waiting = list(errors)

    async def accept():
        if waiting:
            raise waiting.pop()
        return "a phone"

    return asyncio.run(past_hang_ups(accept))


def test_each_way_of_hanging_up_is_passed_over():
    name_deleted = OSError(errno.EINVAL, "The specified network name is no longer available")
    name_deleted.winerror = 64
    unconnected = OSError(errno.ENOTCONN, "Not connected")
    errors = name_deleted, unconnected, ConnectionResetError(), ConnectionAbortedError()
    assert accept_after(*errors) == "a phone"


def test_a_closed_listener_is_not_tried_for_ever():
    with pytest.raises(OSError, match="Closed"):
        accept_after(OSError(errno.EBADF, "Closed"))
