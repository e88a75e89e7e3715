import errno
import importlib
import logging
import runpy
import sys

import numba
import pytest
from numba.core import caching

from lcr.analysis.methods.compiling import jit


@pytest.fixture(autouse=True)
def cache(monkeypatch, tmp_path):
    monkeypatch.setattr("numba.core.config.CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def double(number):
    return 2 * number


def loads():
    """Whether a new run would find the kernel in the cache."""
    kernel = jit.kernel(double)
    assert kernel(2) == 4
    return bool(kernel.stats.cache_hits)


def full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_change_outside_a_kernels_file_is_compiled_afresh(monkeypatch):
    assert [loads(), loads()] == [False, True]
    monkeypatch.setattr(jit, "MAX_DICE", 4)
    assert not loads()


def test_a_change_in_a_part_of_a_part_is_compiled_afresh(monkeypatch, tmp_path):
    def write(name, imports, decorator, value):
        (tmp_path / f"{name}.py").write_text(
            f"from lcr.analysis.methods.compiling import jit\n{imports}\n"
            f"@jit.{decorator}\ndef {name}():\n    return {value}\n"
        )

    def run(number):
        write("inner", "", "inline", number)
        for name in ("inner", "outer", "whole"):
            monkeypatch.delitem(sys.modules, name, raising=False)
        jit._digest.cache_clear()
        kernel = importlib.import_module("whole").whole
        return kernel(), bool(kernel.stats.cache_hits)

    monkeypatch.syspath_prepend(tmp_path)
    write("outer", "from inner import inner", "inline", "inner()")
    write("whole", "from outer import outer", "kernel", "outer()")
    assert [run(1), run(1), run(20)] == [(1, False), (1, True), (20, False)]


def test_a_full_disk_does_not_stop_a_kernel(monkeypatch):
    monkeypatch.setattr("os.replace", full)
    assert jit.kernel(double)(2) == 4


@pytest.mark.parametrize("files", ["*.nbi", "*.nbc"])
def test_a_damaged_cache_is_replaced(cache, files):
    loads()
    (file,) = cache.rglob(files)
    file.write_bytes(b"")  # as a power cut can leave it
    assert [loads(), loads()] == [False, True]


def test_a_save_that_was_cut_short_does_not_bring_back_old_code(cache, tmp_path):
    def release(number):
        source = tmp_path / "released.py"
        source.write_text(f"def version():\n    return {number}\n")
        return jit.kernel(runpy.run_path(str(source), run_name=__name__)["version"])

    assert release(1)() == 1
    (code,) = cache.rglob("*.nbc")
    old = code.read_bytes()
    assert release(20)() == 20
    code.write_bytes(old)  # as if only the new index had been written
    assert release(20)() == 20


@pytest.mark.parametrize(
    "change",
    [
        lambda patch: patch.delattr(caching, "FunctionCache"),
        lambda patch: patch.setattr(caching.IndexDataCacheFile, "__init__", lambda self: None),
        lambda patch: patch.setattr(caching.Cache, "__init__", lambda self, function: None),
        lambda patch: patch.setattr(caching.Cache, "_load_overload", lambda self: None),
        lambda patch: patch.delattr(caching.IndexDataCacheFile, "save"),
    ],
    ids=["a class is gone", "other arguments", "other attributes", "other loading", "other saving"],
)
def test_kernels_still_compile_when_numba_changes_its_cache(change, monkeypatch):
    loads()
    monkeypatch.delitem(sys.modules, "lcr.analysis.methods.compiling.disk_cache")
    monkeypatch.setattr(jit, "MAX_DICE", 4)
    change(monkeypatch)
    assert [loads(), loads()] == [False, False]


def test_only_our_own_compiling_is_announced(caplog):
    theirs = {}
    exec("def generated(): return 1", theirs)  # which belongs to no module
    with caplog.at_level(logging.INFO, "lcr"):
        assert numba.njit(theirs["generated"])() == 1
        assert not caplog.messages
        loads()
        loads()
    assert len(caplog.messages) == 1
