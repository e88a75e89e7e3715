"""What the terminal shows while long work runs."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

from rich.progress import Progress as Bar

from lcr.analysis.question import Progress
from lcr.cli.render import screen

QUICK = 0.5  # seconds; work that is done by then shows no bar


class _SayOnce(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self._said: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()) not in self._said:
            self._said.add(message)
            screen.tell(message, "dim")


@contextmanager
def working(label: str) -> Iterator[Progress]:
    """A progress callback that draws a bar on a terminal. A first run says that it is compiling."""
    console, began = screen.console(stderr=True), monotonic()
    bar = Bar(console=console, transient=True, redirect_stdout=False, redirect_stderr=False)
    task = bar.add_task(label, total=1)
    log, handler = logging.getLogger("lcr"), _SayOnce()
    with ExitStack() as stack:
        stack.callback(log.setLevel, log.level)
        stack.callback(log.removeHandler, handler)
        log.setLevel(logging.INFO)
        log.addHandler(handler)

        def progress(done: float) -> None:
            if console.is_interactive and monotonic() - began > QUICK:
                bar.update(task, completed=done)
                if not bar.live.is_started:
                    stack.callback(bar.stop)  # first, or Ctrl-C could leave the cursor hidden
                    bar.start()

        yield progress
