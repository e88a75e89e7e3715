"""The screens that are open on one table."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from lcr.server.keys import Caller


class Audience:
    """Each screen has a flag and no queue, so a slow one skips to the newest view."""

    def __init__(self) -> None:
        self._screens: dict[asyncio.Event, Caller] = {}
        self._view: str | None = None

    def __len__(self) -> int:
        return len(self._screens)

    def __iter__(self) -> Iterator[Caller]:
        return iter(self._screens.values())

    @contextmanager
    def admit(self, caller: Caller) -> Iterator[asyncio.Event]:
        """Yields a flag that is set whenever there is something new to see."""
        news = asyncio.Event()
        self._screens[news] = caller
        self.tell()  # the view shows who is connected
        try:
            yield news
        finally:
            del self._screens[news]
            self.tell()

    def tell(self) -> None:
        self._view = None
        for news in self._screens:
            news.set()

    def view(self, draw: Callable[[], str]) -> str:
        """Drawn once for each piece of news, however many screens there are."""
        if self._view is None:
            self._view = draw()
        return self._view
