"""The screens that are open on one table."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from lcr.hosting.caller import Caller


class Audience:
    """A screen is told only that there is news, so a slow one skips to the newest view."""

    def __init__(self) -> None:
        self._screens: dict[object, tuple[Caller, Callable[[], None]]] = {}
        self._view: bytes | None = None

    def __len__(self) -> int:
        return len(self._screens)

    def __iter__(self) -> Iterator[Caller]:
        return (caller for caller, _ in self._screens.values())

    @contextmanager
    def admit(self, caller: Caller, on_news: Callable[[], None]) -> Iterator[None]:
        """`on_news` is called in the middle of a change: it should note that, and look later."""
        screen = object()
        self._note_change(caller)
        self._screens[screen] = caller, on_news
        on_news()
        try:
            yield
        finally:
            del self._screens[screen]
            self._note_change(caller)

    def _note_change(self, caller: Caller) -> None:
        """The view shows which phones are connected, so only a phone's first screen is news."""
        self._view = None
        if caller.phone and all(other.phone != caller.phone for other in self):
            self.tell()

    def tell(self) -> None:
        self._view = None
        for _, on_news in self._screens.values():
            on_news()

    def view(self, draw: Callable[[], bytes]) -> bytes:
        """Drawn once for each piece of news, however many screens there are."""
        if self._view is None:
            self._view = draw()
        return self._view
