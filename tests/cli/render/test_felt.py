import pytest
from rich.cells import cell_len
from rich.console import Console

from lcr import Game
from lcr.cli.render import felt


def drawn(game, **more):
    console = Console(width=80, color_system=None)
    with console.capture() as capture:
        console.print(felt.draw(game, 80, **more))
    return capture.get().splitlines()


@pytest.mark.parametrize("seats", [*range(3, 14), 30, 50])
def test_every_seat_is_drawn_once_within_80_columns(seats):
    game = Game([f"<{n}>{'山田' * 10}" for n in range(seats)], seed=1)
    lines = drawn(game, chances=[1 / seats] * seats)
    assert max(map(cell_len, lines)) <= 80
    assert len(lines) <= (17 if seats <= 30 else 27)
    assert ["".join(lines).count(f"<{n}>") for n in range(seats)] == [1] * seats
    assert "".join(lines).count("●●●") == seats


def test_seats_run_clockwise_and_nobody_is_out():
    game = Game(["Ann", "Bob", "Cy", "Di"], first="Ann")
    game.roll("CCC")
    top, *middle, bottom = drawn(game)
    sides = next(line for line in middle if "Bob" in line)
    assert "Ann waiting" in top
    assert sides.index("Di") < sides.index("▶ Bob")
    assert "Cy" in bottom
