# The tests on real Windows and macOS.
# UNTRIED: this file passes actionlint, but has never been run.
name: Windows and macOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      # Git's sh.exe is on a runner's PATH, but not on that of most people who have make.
      - if: runner.os == 'Windows'
        run: choco install make --no-progress
      - if: runner.os == 'Windows'
        shell: cmd
        run: make test PYTHON=python SHELL=cmd.exe
        env:
          PYTEST_ADDOPTS: -ra
      - if: runner.os == 'macOS'
        run: make test
        env:
          PYTEST_ADDOPTS: -ra

  intel-mac-without-numba:
    runs-on: macos-15-intel
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - run: make test ARGS="tests/platforms tests/core/night tests/cli/commands/test_party.py"
