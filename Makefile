PYTHON ?= python3
BIN := .venv/bin
CLIENT := src/dorehami/server/static/index.html
SITE := dist/site/index.html
CONSTANTS := web/src/generated/constants.ts
CLIENT_SOURCES := $(wildcard docs/guide*.md docs/pictures/guide/*) $(shell find web src/dorehami/games -name node_modules -prune -o -name generated -prune -o -type f ! -name '*.py*' -print)
# An editable install is never compiled, so it need not fetch the compiler.
EDITABLE := -m pip install --quiet --editable
INSTALL := DOREHAMI_COMPILE=0 $(BIN)/python $(EDITABLE)
OLDEST_PYTHON := 3.11
NEWEST_PYTHON := 3.15
COMPILED := build/compiled
SOURCES := $(shell find src -name static -prune -o -name __pycache__ -prune -o -type f -print)

.PHONY: run test quick set-up test-plain test-compiled test-oldest test-newest check client site windows types pictures speed
# The set-up must come first, and the tests use every core by themselves.
.NOTPARALLEL:

run: .venv/.run $(CLIENT)
	@$(BIN)/dorehami serve $(ARGS)

test: set-up test-plain test-compiled test-oldest test-newest

# Every check, and the tests of the rules, the table and the server that need no browser, no database and no long wait.
quick: check
	$(BIN)/pytest -n auto --dist worksteal tests/games tests/runner tests/table tests/test_docs.py tests/test_public_names.py \
		tests/store/test_sqlite.py tests/server/test_tables.py tests/server/test_table_socket.py \
		--ignore tests/table/test_storm.py --ignore tests/table/test_races.py $(ARGS)

set-up:
	@PYTHON=$(PYTHON) bash .ci/set-up

# These play thousands of games for their statistics, so they run only once: compiled, which is quicker.
STATISTICAL := tests/table/test_races.py $(wildcard tests/bots/*/test_levels.py)

# Compiling and the other Pythons' installs use what time the tests leave idle while they wait.
test-plain: .venv/.dev types $(CLIENT)
	$(MAKE) site & building=$$!; $(MAKE) check; checked=$$?; wait $$building && exit $$checked
	nice -n 19 $(MAKE) $(COMPILED)/.built build/oldest/.installed build/newest/.installed & building=$$!; \
		$(BIN)/pytest -n auto --dist worksteal $(addprefix --ignore=,$(STATISTICAL)) $(ARGS); tested=$$?; \
		wait $$building && exit $$tested

# A checkout runs the plain source. This tries it as a wheel has it, less the one test that patches the table,
# the year of daily cases, whose generator is not compiled, and the training example, which adds only time.
test-compiled: $(COMPILED)/.built
	PYTHONPATH=$(abspath $(COMPILED)) $(BIN)/pytest -n auto --dist worksteal --compiled \
		tests/games tests/envs tests/bots tests/coaching tests/arena tests/runner tests/table \
		tests/server/test_table_socket.py tests/server/test_crashes.py --ignore tests/envs/test_example.py \
		--deselect tests/table/test_storm.py::test_the_storm_finds_out_a_table_with_a_safeguard_missing \
		--deselect tests/coaching/clue/test_daily.py::test_a_year_of_cases_are_legal_games_with_one_crime_each_and_harder_through_the_week

# The oldest Python, with the oldest release of each library that pyproject.toml allows.
test-oldest: build/oldest/.installed $(CLIENT)
	build/oldest/bin/python -m pytest -n auto -k 'not moth and not life' tests/server/test_platforms.py \
		tests/client/test_connection.py tests/envs/test_gymnasium.py tests/envs/test_openspiel.py tests/envs/test_pettingzoo.py \
		tests/envs/test_spiel_parameters.py

test-newest: build/newest/.installed $(CLIENT)
	build/newest/bin/python -m pytest -n auto -k 'not Windows-moth' tests/server/test_platforms.py \
		tests/server/test_workers.py tests/store/test_backup.py tests/games/test_playthroughs.py

speed: .venv/.bench $(COMPILED)/.built
	PYTHONPATH=$(abspath $(COMPILED)) $(BIN)/python benchmarks/rules_speed.py
	$(BIN)/python benchmarks/rules_speed.py

check: .venv/.dev types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd web && npm run --silent check

client: $(CLIENT)

site: $(SITE)
windows: .venv/.windows $(CLIENT)
	$(BIN)/python -m windows.build dist/dorehami-windows.zip build/windows

pictures: .venv/.dev $(CLIENT) $(SITE)
	$(BIN)/python -m tests.browser.pictures
	$(BIN)/python -m tests.pocket.guide_pictures

# The client's types come from the Python ones.
types: .venv/.run web/node_modules/.installed $(CONSTANTS)
	$(BIN)/python -m dorehami.protocol.schema web/src/generated
	cd web && npm run --silent types

$(CONSTANTS): web/tools/constants.py $(wildcard $(addprefix src/dorehami/,bots/*.py family/file/limits.py hosting/limits.py pocket/limits.py protocol/*.py runner/*.py)) | .venv/.run
	$(BIN)/python web/tools/constants.py

$(CLIENT): web/node_modules/.installed $(CONSTANTS) $(CLIENT_SOURCES)
	cd web && npm run --silent build

# The pocket site's Python, in pieces in build/runtime/.
RUNTIME := build/runtime.json
PACKER := web/tools/runtime
# The folders are listed too, since a file that is removed changes only its folder.
PACKED := $(shell find $(wildcard $(addprefix src/dorehami/,__init__.py games bots coaching runner protocol table family hosting pocket)) \
	-name __pycache__ -prune -o -print)

.PHONY: runtime
runtime: $(RUNTIME)

$(RUNTIME): $(PACKER)/node_modules/.installed build/runtime-libraries/.installed $(wildcard $(PACKER)/*.js $(PACKER)/*.py) $(PACKED)
	node $(PACKER)/pack.js

$(PACKER)/node_modules/.installed: $(PACKER)/package-lock.json
	cd $(PACKER) && npm ci
	@touch $@

build/runtime-libraries/.installed: $(PACKER)/requirements.txt | $(BIN)/python
	rm -rf $(@D)
	$(BIN)/python -m pip install --quiet --requirement $< --require-hashes --target $(@D) --no-compile \
		--only-binary :all: --platform pyemscripten_2026_0_wasm32 --python-version 3.14
	@touch $@

$(SITE): web/node_modules/.installed $(CONSTANTS) $(CLIENT_SOURCES) $(RUNTIME)
	cd web && npm run --silent site
	cp -R build/runtime $(@D)/runtime

$(COMPILED)/.built: .venv/.dev compile_package.py $(SOURCES)
	$(BIN)/python compile_package.py $(COMPILED)
	@touch $@

TESTERS := hypothesis pytest pytest-timeout pytest-xdist

build/oldest/.installed: pyproject.toml | $(BIN)/python
	bash .ci/other-python $(OLDEST_PYTHON) $(@D)
	grep -oE '"[a-z0-9-]+(\[[a-z,]+\])?>=[0-9.]+' pyproject.toml | sed -E 's/"|\[.*\]//g; s/>=/==/' > $(@D)/floors.txt
	DOREHAMI_COMPILE=0 $(@D)/bin/python $(EDITABLE) '.[postgres,gymnasium,pettingzoo,openspiel]' $(TESTERS) --constraint $(@D)/floors.txt
	@touch $@

build/newest/.installed: pyproject.toml | $(BIN)/python
	bash .ci/other-python $(NEWEST_PYTHON) $(@D)
	DOREHAMI_COMPILE=0 $(@D)/bin/python $(EDITABLE) '.[postgres]' $(TESTERS)
	@touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Dorehami needs Python 3.11 or later.")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.run: pyproject.toml | $(BIN)/python
	$(INSTALL) .
	@touch $@

.venv/.dev: .venv/.run
	$(INSTALL) '.[dev]'
	@touch $@

.venv/.windows: .venv/.run
	$(INSTALL) '.[windows-zip]'
	@touch $@

.venv/.bench: .venv/.dev
	$(INSTALL) '.[bench]'
	@touch $@

web/node_modules/.installed: web/package-lock.json
	@command -v npm >/dev/null || { echo "A checkout needs Node 20 or later to build the client, and npm was not found."; exit 1; }
	cd web && npm ci
	@touch $@
