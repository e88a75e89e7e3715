import signal
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from lcr.analysis.methods.exact import dense, sparse
from lcr.analysis.methods.simulate import simulator
from lcr.analysis.methods.threads import Threads
from lcr.analysis.question import ask


def press():
    signal.raise_signal(signal.SIGINT)


@pytest.mark.parametrize(
    "work",
    [
        lambda progress: dense.solve(ask(players=4), 1, progress),
        lambda progress: dense.solve(ask(players=4), 2, progress),
        lambda progress: sparse.solve(ask(players=3, rules="wild"), 2, progress),
        lambda progress: simulator.simulate(ask(players=4), 10**8, 1, 1, progress),
    ],
    ids=["dense", "dense side by side", "sparse", "simulated"],
)
def test_ctrl_c_stops_a_method_soon_but_never_in_the_middle_of_something(work):
    told = []

    def progress(done):
        if not told:
            press()
        told.append(done)

    with pytest.raises(KeyboardInterrupt):
        work(progress)
    assert len(told) == 1
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_tasks_that_wait_are_not_begun():
    begun, pressed = [], Event()

    def work(number):
        begun.append(number)
        pressed.wait()

    def press_in_mid_work():
        with Threads(1) as threads:
            results = threads.map(work, range(9))
            press()
            pressed.set()
            list(results)

    with pytest.raises(KeyboardInterrupt):
        press_in_mid_work()
    assert len(begun) <= 1


def test_a_press_after_the_last_task_is_not_lost():
    with pytest.raises(KeyboardInterrupt), Threads(1):
        press()


def test_a_second_press_does_not_wait():
    pressed = []

    def press_twice():
        for count in (1, 2):
            press()
            pressed.append(count)

    with pytest.raises(KeyboardInterrupt), Threads(1):
        press_twice()
    assert pressed == [1]


def test_a_programs_own_handler_and_other_threads_are_left_alone():
    def work():
        with Threads(1) as threads:
            press()
            return threads.submit(int, "7").result()

    heard = []
    usual = signal.signal(signal.SIGINT, lambda *_: heard.append("Ctrl-C"))
    try:
        assert (work(), heard) == (7, ["Ctrl-C"])
    finally:
        signal.signal(signal.SIGINT, usual)
    with ThreadPoolExecutor(1) as other:
        assert other.submit(dense.solve, ask(players=3), 2).result().median_rolls == 17
