import io

import pytest


@pytest.fixture
def typing(monkeypatch):
    """Type these lines at a terminal."""

    def typing(*lines, terminal=True):
        keys = io.StringIO("".join(f"{line}\n" for line in lines))
        keys.isatty = lambda: terminal
        monkeypatch.setattr("sys.stdin", keys)

    return typing
