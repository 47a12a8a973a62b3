PYTHON ?= python3
BIN := .venv/bin
CLIENT := src/dorehami/server/static/index.html
CLIENT_SOURCES := $(shell find web src/dorehami/games -name node_modules -prune -o -name generated -prune -o -type f ! -name '*.py*' -print)

.PHONY: run test check client types pictures

run: .venv/.run $(CLIENT)
	@$(BIN)/dorehami serve $(ARGS)

test: check $(CLIENT)
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

check: .venv/.dev types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd web && npm run --silent check

client: $(CLIENT)

pictures: .venv/.dev $(CLIENT)
	$(BIN)/python -m tests.browser.pictures

# The client's types come from the Python ones.
types: .venv/.run web/node_modules/.installed
	$(BIN)/python -m dorehami.table.schema web/src/generated
	cd web && npm run --silent types

$(CLIENT): web/node_modules/.installed $(CLIENT_SOURCES)
	cd web && npm run --silent build

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Dorehami needs Python 3.11 or later.")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/.dev: .venv/.run
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	@touch $@

web/node_modules/.installed: web/package-lock.json
	@command -v npm >/dev/null || { echo "A checkout needs Node 20 or later to build the client, and npm was not found."; exit 1; }
	cd web && npm ci
	@touch $@
