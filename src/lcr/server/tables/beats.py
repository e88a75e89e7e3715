"""Waking together whatever is due at about the same time.

A processor that has been idle for a moment runs the same code at half the speed, since its caches
have gone cold. So a busy server does its work in bursts, a beat apart.
"""

import asyncio
import time

BEAT_SECONDS = 0.04

Sleepers = dict[asyncio.Future[None], None]  # in the order in which they came


class Beats:
    """One timer for each beat, however many wait for it."""

    def __init__(self) -> None:
        self._due: dict[int, Sleepers] = {}

    async def next(self) -> None:
        await Bell(self).wait(0)

    def after(self, seconds: float) -> Sleepers:
        """Those to wake at the first beat after that time."""
        now = time.monotonic()
        beat = int((now + seconds) / BEAT_SECONDS) + 1
        if beat not in self._due:
            self._due[beat] = {}
            asyncio.get_running_loop().call_later(beat * BEAT_SECONDS - now, self._strike, beat)
        return self._due[beat]

    def _strike(self, beat: int) -> None:
        for sleeper in self._due.pop(beat):
            _wake(sleeper)


class Bell:
    """As `asyncio.Event` with a timeout, at a fraction of the cost: every tap rings several."""

    def __init__(self, beats: Beats) -> None:
        self._beats, self._has_rung = beats, False
        self._sleeper: asyncio.Future[None] | None = None

    def ring(self) -> None:
        self._has_rung = True
        _wake(self._sleeper)

    async def wait(self, seconds: float) -> bool:
        """Whether it has rung since the last wait, or does within that time."""
        if not self._has_rung:
            sleepers = self._beats.after(seconds)
            self._sleeper = sleeper = asyncio.get_running_loop().create_future()
            sleepers[sleeper] = None
            try:
                await sleeper
            finally:
                del sleepers[sleeper]
        has_rung, self._has_rung = self._has_rung, False
        return has_rung


def _wake(sleeper: asyncio.Future[None] | None) -> None:
    if sleeper and not sleeper.done():
        sleeper.set_result(None)
