PYTHON ?= python3
STUDENTS ?= 100
BIN = .venv/bin
FRAMEWORKS = .venv/frameworks/bin/python
BIOME = npx --yes @biomejs/biome@2.6.12
TSC = npx --yes --package typescript@7.1.2 tsc

.PHONY: run test test-code lint format bench bench-class bench-crowd bench-live lessons gpt2 pictures reference

run: .venv/running
	$(BIN)/python -m dashboard $(ARGS)

test: .venv/developing
	node --test $(shell find tests -name '*.test.mjs')
	$(BIN)/python -m tests.support.chromium
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

# The generated PyTorch and Keras programs.
test-code: .venv/developing .venv/frameworks/ready
	FRAMEWORKS_PYTHON=$(FRAMEWORKS) $(BIN)/pytest -n 2 tests/exports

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

# A miss fails the whole, once every figure has been printed.
bench: .venv/developing .venv/frameworks/ready
	missed=0; \
	$(BIN)/python -m benchmarks.speed || missed=1; \
	$(FRAMEWORKS) -m benchmarks.models || missed=1; \
	$(BIN)/python -m benchmarks.browser $(ARGS) || missed=1; \
	for name in lessons actions weight marking capacity; do $(BIN)/python -m benchmarks.$$name || missed=1; done; \
	exit $$missed

bench-class: .venv/developing
	$(BIN)/python -m benchmarks.classroom --students $(STUDENTS) $(ARGS)

bench-crowd: .venv/developing
	$(BIN)/python -m benchmarks.crowd $(ARGS)

bench-live: .venv/developing
	$(BIN)/python -m benchmarks.live_class $(ARGS)

lessons: .venv/running
	$(BIN)/python -m scripts.store_lessons

gpt2: .venv/frameworks/ready
	$(FRAMEWORKS) -m scripts.store_gpt2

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

# These libraries are large, and Foldlab must run without them. So they get a venv of their own.
.venv/frameworks/ready: requirements.txt requirements-dev.txt
	$(PYTHON) -m venv .venv/frameworks
	$(FRAMEWORKS) -m pip install --quiet -r requirements.txt -r requirements-dev.txt \
		torch==2.13.0 keras==3.16.0 transformers==5.27.1
	touch $@
