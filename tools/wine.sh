#!/usr/bin/env bash
# Runs Windows' Python on this checkout, under Wine: tools/wine.sh -m pytest tests/server
# Needs micromamba, and Debian's wine, wine64 and binutils-mingw-w64-x86-64.
# The first run fetches that Python from conda-forge, into $LCR_WINE or ~/.cache/lcr-wine.
# The tests of the Makefile run only if there is a make.exe beside it.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
folder=${LCR_WINE:-${XDG_CACHE_HOME:-$HOME/.cache}/lcr-wine}
python=$folder/python
# Wine 8's C runtime lacks functions that NumPy calls, and its WMI crashes Python.
export WINEPREFIX=$folder/prefix WINEDEBUG=-all WINEDLLOVERRIDES="ucrtbase=n,b;mscoree,mshtml,wbemprox="

if [ ! -e "$python/python.exe" ]; then
  CONDA_OVERRIDE_WIN=10 micromamba create -qy -p "$python" --platform win-64 -c conda-forge python=3.12
  rm -r "$python/lib" # laid out for Linux, and to Windows the same folder as Lib
fi

[ -e "$WINEPREFIX" ] || wine winecfg -v win10

if [ ! -e "$python/bcryptprimitives.dll" ]; then
  # pydantic needs one function from this library, which Wine 8 has under another name.
  printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$folder/forward.def"
  x86_64-w64-mingw32-as -o "$folder/empty.o" /dev/null
  x86_64-w64-mingw32-ld --shared -e 0 -o "$python/bcryptprimitives.dll" "$folder"/{empty.o,forward.def}
fi

if [ ! "$folder/installed" -nt "$root/pyproject.toml" ]; then
  # pip reads markers for the system that it runs on, so colorama is named.
  python3 -m pip install --quiet --upgrade --no-compile --target "$python/Lib/site-packages" \
    --platform win_amd64 --python-version 3.12 --only-binary :all: "$root[test]" colorama
  rm -r "$python/Lib/site-packages/lcr"
  touch "$folder/installed"
fi

PYTHONPATH="Z:$root/src" WINEPATH="Z:$python;Z:$python/Library/bin" exec wine "$python/python.exe" "$@"
