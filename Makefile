PYTHON ?= python3
BIN := .venv/bin

.PHONY: check test test-long lint rulings docs citations dependents games mutants bench every-card explanations pruning which planted bite clean

check: .venv/.installed ## run the FAQ rulings
	$(BIN)/riftlogic check rulings/faq

test: .venv/.installed ## run the tests
	$(BIN)/python -m pytest -q -n auto --dist worksteal -m "not long"

test-long: .venv/.installed ## run the tests that take longest, with most of those in a browser
	$(BIN)/python -m pytest -q -n auto --dist worksteal -m long

lint: .venv/.installed ## ruff on all code, strict mypy on the source
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

rulings: .venv/.installed ## run every ruling in every edition that it claims
	$(BIN)/riftlogic check --rules all --timeout 3600

docs: .venv/.installed ## write the tables of docs/editions.md, docs/games.md and docs/regression.md
	$(BIN)/python tools/documents.py

citations: .venv/.installed ## write rulings/citations.json, after rulings or rules have changed
	$(BIN)/python tools/citations.py

dependents: .venv/.installed ## write rulings/dependents.json: the scenarios that fail without a rule that no trace cites
	PYTHONPATH=tests $(BIN)/python tests/sweeps/dependents.py $(ARGS)

games: .venv/.installed ## whole random games from legal random decks, holding the invariants; hours for 100,000 decisions
	PYTHONPATH=tests $(BIN)/python tests/sweeps/games.py $(ARGS)

mutants: .venv/.installed ## drop rules and literals of the chapters, and report those that no ruling misses
	PYTHONPATH=tests $(BIN)/python tests/sweeps/mutants.py $(ARGS)

bench: .venv/.installed ## measure the figures of docs/performance.md
	PYTHONPATH=tests $(BIN)/python tests/benchmarks/bench.py $(ARGS)
	$(BIN)/python tests/benchmarks/depth.py

every-card: .venv/.installed ## seeded random play with each modelled card, holding the invariants
	PYTHONPATH=tests $(BIN)/python tests/sweeps/every_card.py

explanations: .venv/.installed ## legal --why, trace and facts at every step of every ruling and of random games
	PYTHONPATH=tests $(BIN)/python tests/sweeps/explanations.py $(ARGS)

pruning: .venv/.installed ## the guided search against plain enumeration, on small tables
	PYTHONPATH=tests $(BIN)/python tests/sweeps/pruning.py $(or $(ARGS),4)

which: .venv/.installed ## `which` against a search with each card of the pool; over 25 minutes
	PYTHONPATH=tests $(BIN)/python tests/sweeps/which.py

planted: .venv/.installed ## the card checker on designs with planted problems, and on near misses
	$(BIN)/python tests/sweeps/planted.py

bite: .venv/.installed ## take away each word of the vocabulary and each written card, and see a scenario fail
	PYTHONPATH=tests $(BIN)/python tests/sweeps/bite.py $(ARGS)

clean:
	rm -rf .venv

# Debian's Python can make an environment only without pip unless python3-venv is there; its own pip then fills it.
.venv/.installed: pyproject.toml
	$(PYTHON) -m venv .venv || $(PYTHON) -m venv --without-pip .venv
	if $(BIN)/python -m pip --version >/dev/null 2>&1; \
	then $(BIN)/python -m pip install -q -e ".[cluster,mcp,serve,test,lint]"; \
	else $(PYTHON) -m pip --python $(BIN)/python install -q -e ".[cluster,mcp,serve,test,lint]"; fi
	touch $@
