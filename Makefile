# Every target sets up what it needs in .venv. Pass flags as: make play ARGS="Ann Bob Cy"
# Programs are quoted because cmd.exe, which runs these on Windows, takes a bare / for a flag.
ifeq ($(OS),Windows_NT)
PYTHON ?= py -3
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif

# Or pytest would rewrite every test's assertions on every run, in every worker.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play party site pocket bytecode programs quick test browsers lint installs messages table bench calibrate stress

play: .venv/.has-lcr
	@"$(BIN)/lcr" play $(ARGS)

party: .venv/.has-lcr
	@"$(BIN)/lcr" party $(ARGS)

site: .venv/.has-lcr node_modules/.package-lock.json
	node tools/pocket/build.js

pocket: site
	@$(PYTHON) tools/pocket/serve.py $(ARGS)

# Compiled first, as an install would be.
bytecode: .venv/pyvenv.cfg
	@"$(BIN)/python" -m compileall -q src

# Chromium and Caddy, if they are missing. No test installs anything.
programs: .venv/.has-test
	@"$(BIN)/python" -m tools.programs

quick: .venv/.has-test bytecode
	"$(BIN)/python" -m pytest -n auto --quick -q $(ARGS)

test: .venv/.has-programs node_modules/.package-lock.json bytecode
	"$(BIN)/python" -m pytest -n auto --dist worksteal $(ARGS)

# WebKit has no headless mode, so it is given a screen of its own.
browsers: .venv/.has-browsers node_modules/.package-lock.json
	xvfb-run --auto-servernum "$(BIN)/python" -m pytest tests/browsers $(ARGS)

lint: .venv/.has-lint node_modules/.package-lock.json
	"$(BIN)/ruff" check
	"$(BIN)/ruff" format --check
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"
	npm run --silent check

installs: programs node_modules/.package-lock.json
	"$(BIN)/python" .ci/installs.py $(ARGS)

messages: .venv/.has-lcr
	"$(BIN)/python" -m tools.catalogues update $(ARGS)

table: .venv/.has-lcr
	"$(BIN)/python" -m tools.shipped_tables $(ARGS)

bench: .venv/.has-bench programs site bytecode
	"$(BIN)/python" -m benchmarks.startup
	"$(BIN)/python" -m benchmarks.pocket
	"$(BIN)/python" -m benchmarks.season
	"$(BIN)/python" -m benchmarks.odds

calibrate: .venv/.has-bench
	"$(BIN)/python" -m benchmarks.compressed $(ARGS)

stress: .venv/.has-test bytecode
	"$(BIN)/python" -m benchmarks.stress $(ARGS)

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

.venv/pyvenv.cfg:
	@$(PYTHON) -c "import sys; sys.exit('lcr needs Python 3.11 or later: set PYTHON=...' if sys.version_info < (3, 11) else 0)"
	$(PYTHON) -m venv .venv

.venv/.has-lcr: pyproject.toml | .venv/pyvenv.cfg
	@echo Setting up. This takes a minute or so, once. >&2
	@"$(BIN)/python" -m pip install --quiet --editable . >&2
	@"$(BIN)/python" -c "open('$@', 'w').close()"

.venv/.has-programs: .venv/.has-test tools/programs.py
	@"$(BIN)/python" -m tools.programs
	@"$(BIN)/python" -c "open('$@', 'w').close()"

.venv/.has-%: pyproject.toml | .venv/pyvenv.cfg
	"$(BIN)/python" -m pip install --quiet --editable ".[$*]"
	@"$(BIN)/python" -c "open('$@', 'w').close()"
