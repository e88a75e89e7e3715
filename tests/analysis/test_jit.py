import errno

from numba.core.caching import IndexDataCacheFile

from lcr.analysis import jit


def double(number):
    return 2 * number


def test_a_change_outside_a_kernels_file_is_compiled_afresh(monkeypatch, tmp_path):
    monkeypatch.setattr("numba.core.config.CACHE_DIR", str(tmp_path))

    def loads():
        kernel = jit.kernel(double)
        assert kernel(2) == 4
        return bool(kernel.stats.cache_hits)

    assert [loads(), loads()] == [False, True]
    monkeypatch.setattr(jit, "_PARTS", "edited")
    assert not loads()


def test_a_full_disk_does_not_stop_a_kernel(monkeypatch, tmp_path):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("numba.core.config.CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(IndexDataCacheFile, "save", full)
    assert jit.kernel(double)(2) == 4
