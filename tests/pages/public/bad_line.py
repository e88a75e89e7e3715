"""A poor connection, between two ports of this machine."""

import asyncio
import threading
import time
from contextlib import suppress


class BadLine:
    """Adds `delay` to each round trip, and can cut every connection."""

    def __init__(self, upstream, delay):
        self._upstream, self._delay, self._writers = upstream, delay, set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._server = self._run(asyncio.start_server(self._connect, "127.0.0.1", 0))
        self.port = self._server.sockets[0].getsockname()[1]

    def cut(self):
        self._run(self._cut())

    def close(self):
        self._run(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _cut(self):
        writers, self._writers = self._writers, set()
        for writer in writers:
            writer.transport.abort()

    async def _close(self):
        self._server.close()
        await self._cut()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    async def _connect(self, from_browser, to_browser):
        with suppress(OSError):
            from_caddy, to_caddy = await asyncio.open_connection("127.0.0.1", self._upstream)
            self._writers |= {to_browser, to_caddy}
            await asyncio.gather(
                self._carry(from_browser, to_caddy), self._carry(from_caddy, to_browser)
            )
        to_browser.close()

    async def _carry(self, reader, writer):
        on_the_way = asyncio.Queue()

        async def deliver():
            while (piece := await on_the_way.get()) and not writer.is_closing():
                await asyncio.sleep(piece[0] - time.monotonic())
                writer.write(piece[1])
            writer.close()

        delivering = asyncio.create_task(deliver())
        with suppress(OSError):
            while data := await reader.read(2**16):
                on_the_way.put_nowait((time.monotonic() + self._delay / 2, data))
        on_the_way.put_nowait(None)
        await delivering
