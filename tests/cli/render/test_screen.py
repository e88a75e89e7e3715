import io

import pytest

from lcr.cli.render import screen

MARK = "\u200e"


@pytest.fixture
def shown(monkeypatch):
    def shown(what, terminal):
        stream = io.TextIOWrapper(io.BytesIO(), "utf-8")
        stream.isatty = lambda: terminal
        monkeypatch.setattr("sys.stdout", stream)
        screen.console.cache_clear()
        screen.show(what)
        screen.console.cache_clear()
        return stream.buffer.getvalue().decode().strip()

    return shown


def test_a_right_to_left_name_leaves_its_neighbours_in_order(shown):
    line = "דנה כהן 3, ليلى 12"
    assert shown(line, terminal=True) == f"{MARK}דנה כהן{MARK} 3, {MARK}ليلى{MARK} 12"
    assert shown(line, terminal=False) == line


def test_so_does_one_in_a_grid(shown):
    grid = screen.grid("Player", "Wins")
    grid.add_row("דנה", "2")
    assert f"{MARK}דנה{MARK}         2" in shown(grid, terminal=True)
