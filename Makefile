PYTHON ?= python3
STUDENTS ?= 100
BIN = .venv/bin
BIOME = npx --yes @biomejs/biome@2.6.12
TSC = npx --yes --package typescript@7.1.2 tsc

.PHONY: run test test-code lint format bench bench-class bench-crowd bench-live lessons pictures reference

run: .venv/running
	$(BIN)/python -m dashboard $(ARGS)

test: .venv/developing
	node --test $(shell find tests -name '*.test.mjs')
	$(BIN)/python -m tests.support.chromium
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

# The generated PyTorch and Keras programs. Those libraries are large, and get a venv of their own.
test-code: .venv/developing
	$(PYTHON) -m venv .venv/frameworks
	.venv/frameworks/bin/pip install --quiet torch==2.13.0 keras==3.16.0
	FRAMEWORKS_PYTHON=.venv/frameworks/bin/python $(BIN)/pytest -n 2 tests/exports/test_code.py

lint: .venv/developing
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIOME) ci --error-on-warnings
	$(TSC) --project jsconfig.json

format: .venv/developing
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	$(BIOME) check --write

bench: .venv/developing
	$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.browser $(ARGS)
	$(BIN)/python -m benchmarks.weight
	$(BIN)/python -m benchmarks.marking

bench-class: .venv/developing
	$(BIN)/python -m benchmarks.classroom --students $(STUDENTS) $(ARGS)

bench-crowd: .venv/developing
	$(BIN)/python -m benchmarks.crowd $(ARGS)

bench-live: .venv/developing
	$(BIN)/python -m benchmarks.live_class $(ARGS)

lessons: .venv/running
	$(BIN)/python -m scripts.store_lessons

pictures: .venv/developing
	$(BIN)/python -m scripts.take_pictures

reference: .venv/running
	$(BIN)/python -m scripts.write_reference

.venv/running: requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -r requirements.txt
	touch $@

.venv/developing: requirements-dev.txt .venv/running
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@
